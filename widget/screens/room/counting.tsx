import { useLingui } from '@lingui/react/macro';
import { Minus, Plus } from 'lucide';
import type { ReactNode } from 'react';
import type { RoomGroup } from '../../../src/designer/design/room-groups';
import { piecesOf } from '../../../src/domain/design/design';
import { formatCents, formatDifference } from '../../../src/domain/money';
import { useDesigner, useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { muted } from '../../theme/base.css';
import * as styles from './group-options.css';

interface YesOrNoProps {
  roomGroup: RoomGroup;
  /** Of its radio inputs. */
  name: string;
  prices: [no: string, yes: string];
}

/** Where there is only one option, "Yes" is that option's radio input. */
export function YesOrNo({ roomGroup, name, prices }: YesOrNoProps): ReactNode {
  const { room, group, options, selected, choice } = roomGroup;
  const { t } = useLingui();
  const text = useText();
  const { choosing } = useDesigner();
  const isSole = options.length === 1;
  return [t`No`, t`Yes`].map((answer, count) => (
    <label key={count} part="answer" className={styles.option}>
      <input
        type="radio"
        className={styles.radio}
        name={name}
        value={count && isSole ? selected.material.code : ''}
        aria-label={`${count && isSole ? `${text(selected.material.name)}, ` : ''}${answer}, ${prices[count]}`}
        checked={piecesOf(choice) === count && !(isSole && choice.special)}
        onChange={() => choosing.choose({ room, group: group.code, count })}
      />
      <span className={styles.answer}>
        {prices[count] ? `${answer} · ${prices[count]}` : answer}
      </span>
    </label>
  ));
}

export function Stepper({ roomGroup }: { roomGroup: RoomGroup }): ReactNode {
  const { room, group, steps, pieceCents = 0, selected, choice, isEverywhere } = roomGroup;
  const { t } = useLingui();
  const name = useText()(group.name);
  const { choosing } = useDesigner();
  const [, more = pieceCents] = steps;
  const [price, next] = [formatCents(pieceCents), formatDifference(more)];
  const step = (by: number, cents: number | undefined, label: string): ReactNode => (
    // Never `disabled`, which would drop the keyboard's focus at either end.
    <Button
      look="icon"
      className={styles.step}
      label={cents ? `${label}, ${formatDifference(cents)}` : label}
      aria-disabled={cents === undefined}
      onClick={() => choosing.choose({ room, group: group.code, count: choice.count + by })}
    >
      <Icon shape={by < 0 ? Minus : Plus} />
    </Button>
  );
  return (
    <div className={styles.counting}>
      <div part="stepper" className={styles.stepper}>
        {step(-1, steps[0], t`One fewer: ${name}`)}
        <output aria-label={name} className={styles.count}>
          {choice.count}
        </output>
        {step(1, steps[1], t`One more: ${name}`)}
      </div>
      {!selected.onRequest && (
        <span className={muted}>
          {isEverywhere ? t`${price} for one in each room` : t`${price} per piece`}
          {more !== pieceCents && ` · ${t`The next one: ${next}`}`}
        </span>
      )}
    </div>
  );
}
