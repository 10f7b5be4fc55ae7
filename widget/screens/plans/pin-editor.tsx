import { useLingui } from '@lingui/react/macro';
import { MapPin, Plus, Trash2 } from 'lucide';
import { useId, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { PlanView } from '../../../src/contract/start';
import { pinningOf } from '../../../src/designer/design/pinning';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { byCode } from '../../../src/domain/by-code';
import { planForPins } from '../../../src/domain/catalogue/plans';
import { MAX_PIN_NOTE_LENGTH, MAX_PINS, type Pin } from '../../../src/domain/design/pins';
import { formatDifference } from '../../../src/domain/money';
import { useDesigner, useText } from '../../app/context';
import { withPanelTexts } from '../../app/with-panel-texts';
import { Total } from '../../frame/total-bar';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { ZoomView } from '../../kit/zoom-view';
import { MovablePin } from './movable-pin';
import * as styles from './pin-editor.css';
import { PinBadge, PlacedPins, type Spot } from './pins';
import { PlanPicture } from './plan-picture';

interface PinEditorProps {
  work: Work;
  roomGroup: RoomGroup;
  onClose: () => void;
}

/** A pin that a button places lands this far from the one before, so that neither hides the other. */
const APART_PX = 32;

export default withPanelTexts(PinEditor);

function PinEditor({
  work,
  roomGroup: { room, group, choice },
  onClose,
}: PinEditorProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const keysId = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<number>();
  const [isFull, setFull] = useState(false);
  const pinning = pinningOf(work, choice, useDesigner().choosing);
  const { own, others, more, canRemove } = pinning;
  const plan = planForPins(work.layout.plans) as PlanView;
  const planName = plan.kind === 'electrical' ? t`Electrical plan` : t`Apartment plan`;
  const unplaced = own.findIndex(({ at }) => !at);
  /** The piece that a tap on the plan places. One past the last is a new one. */
  const next = selected ?? (unplaced >= 0 ? unplaced : more && own.length);
  const change = (piece: number, to: Partial<Pin>): void => setFull(!pinning.change(piece, to));

  function spotAt(x: number, y: number): Spot | undefined {
    const box = sheet.current?.getBoundingClientRect();
    return box && { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  }

  function onTap({ clientX, clientY }: MouseEvent): boolean {
    const at = spotAt(clientX, clientY);
    if (next === undefined || !at || [at.x, at.y].some((share) => share < 0 || share > 1))
      return false;
    change(next, { at });
    setSelected(undefined);
    return true;
  }

  /** Puts it in the middle of what is in view, and gives it the focus for the arrow keys. */
  function placeInView(piece: number): void {
    const view = sheet.current?.closest('[role=group]')?.getBoundingClientRect();
    const aside = ((piece % 5) - 2) * APART_PX;
    const at = view && spotAt(view.x + view.width / 2 + aside, view.y + view.height / 2);
    flushSync(() => {
      change(piece, { at: at ?? null });
      setSelected(piece);
    });
    sheet.current
      ?.querySelector<HTMLElement>('[aria-pressed=true]')
      ?.focus({ preventScroll: true });
  }

  function remove(piece: number): void {
    list.current?.focus({ preventScroll: true });
    setSelected(undefined);
    pinning.remove(piece);
  }

  function hint(): string {
    const max = MAX_PINS;
    if (isFull) return t`A design can hold ${max} pins. Remove one to place another.`;
    if (next === undefined) return t`All are placed. Drag a pin to move it.`;
    const number = own[next]?.number;
    if (number === undefined) return t`Tap the plan to add another, or drag a pin to move it.`;
    return own[next]?.at
      ? t`Tap the plan to move pin ${number} there, or drag it.`
      : t`Tap the plan to place pin ${number}.`;
  }

  return (
    <Dialog
      title={`${text(group.name)} · ${text(byCode(work.layout.rooms, room).name)}`}
      size="large"
      onClose={onClose}
    >
      <div className={styles.editor}>
        <ZoomView label={planName} onTap={onTap}>
          <PlanPicture address={plan.picture.desktop} name={planName} sheetRef={sheet}>
            <PlacedPins pins={others} isHollow />
            {own.map(
              ({ number, at }, piece) =>
                at && (
                  <MovablePin
                    key={number}
                    {...{ number, at }}
                    isSelected={piece === selected}
                    describedBy={keysId}
                    onSelect={() => setSelected(piece === selected ? undefined : piece)}
                    onMove={(to) => change(piece, { at: to })}
                    onRemove={() => remove(piece)}
                  />
                ),
            )}
          </PlanPicture>
        </ZoomView>
        <div ref={list} className={styles.side} role="group" aria-label={t`Pins`} tabIndex={-1}>
          <p role="status" className={styles.hint}>
            {hint()}
          </p>
          <ul className={styles.rows}>
            {own.map(({ number, at, note }, piece) => (
              <li key={number} className={styles.row}>
                <PinBadge number={number} isHollow={!at} />
                <input
                  part="input"
                  className={styles.note}
                  aria-label={t`Note for pin ${number}`}
                  placeholder={t`Note, such as a height`}
                  maxLength={MAX_PIN_NOTE_LENGTH}
                  autoComplete="off"
                  value={note}
                  onChange={(event) => change(piece, { note: event.currentTarget.value })}
                />
                {!at && (
                  <Button
                    look="icon"
                    label={t`Place pin ${number}`}
                    onClick={() => placeInView(piece)}
                  >
                    <Icon shape={MapPin} />
                  </Button>
                )}
                {(at ?? canRemove) && (
                  <Button look="icon" label={t`Remove pin ${number}`} onClick={() => remove(piece)}>
                    <Icon shape={Trash2} />
                  </Button>
                )}
              </li>
            ))}
          </ul>
          {more && (
            <Button onClick={() => placeInView(own.length)}>
              <Icon shape={Plus} />
              {t`Add a pin`}
              {more.cents !== 0 && ` · ${formatDifference(more.cents)}`}
            </Button>
          )}
          {unplaced >= 0 && (
            <p
              className={styles.remark}
            >{t`One that you do not place is still ordered, and its place is agreed later.`}</p>
          )}
          <p id={keysId} className={styles.keys}>
            {t`The arrow keys move a pin, faster with Shift. Delete removes it.`}
          </p>
        </div>
      </div>
      <div className={styles.foot}>
        <Total work={work} />
        <Button look="primary" onClick={onClose}>{t`Done`}</Button>
      </div>
    </Dialog>
  );
}
