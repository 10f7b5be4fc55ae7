import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { removableIn, type Drawing } from '../../../src/designer/changes/drawing-up';
import { findSlot } from '../../../src/domain/design/design';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { actions } from '../account/card.css';
import { Checkbox } from '../account/form/checkbox';
import { signed } from './comparison';

/** The way to take out an agreed line that no room has a group for. */
export function RemovableLines({ drawing }: { drawing: Drawing }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const draft = useStore(drawing.$draft);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const lines = removableIn(draft);
  if (lines.length === 0) return null;
  const title = t`Take out additional work`;
  const { rooms } = draft.changeable.order;
  return (
    <>
      <Button look="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <p>{t`These are agreed, but are not among the rooms' choices. Tick those that this change takes out.`}</p>
          {lines.map((line) => {
            const room = text(rooms.find(({ code }) => code === line.room)?.name ?? {});
            return (
              <Checkbox
                key={`${line.room}/${line.group}`}
                label={[room, text(line.name), signed(line.cents)].join(' · ')}
                checked={findSlot(draft.changed, line) !== undefined}
                onChange={({ currentTarget }) => drawing.setRemoved(line, currentTarget.checked)}
              />
            );
          })}
          <div className={actions}>
            <Button look="primary" onClick={close}>{t`Done`}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
