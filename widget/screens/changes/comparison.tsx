import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { PricedChangeView } from '../../../src/contract/changes';
import type { LineView } from '../../../src/contract/saved-packages';
import { groupBy } from '../../../src/domain/by-code';
import { formatCents, formatDifference, sumCents, type Cents } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { isPictured, Swatch } from '../../pictures/swatch';
import { muted } from '../../theme/base.css';
import * as styles from './changes.css';

type Pair = PricedChangeView['lines'][number];

export function signed(cents: Cents): string {
  return cents === 0 ? formatCents(0) : formatDifference(cents);
}

/** Old against new. What changes in the same way in several rooms is listed once. */
export function Comparison({ change }: { change: PricedChangeView }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const keyOf = ({ before, after }: Pair): string =>
    JSON.stringify([
      [
        after.group,
        after.material,
        after.special?.id,
        after.count,
        after.pins.length > 0 && after.room,
      ],
      [before?.material, before?.count, before?.name],
    ]);
  return (
    <ul part="change-lines" className={styles.list}>
      {[...groupBy(change.lines, keyOf)].map(([key, same]) => {
        const [{ before, after }] = same as [Pair];
        const sum = (side: 'before' | 'after'): Cents =>
          sumCents(same.map((pair) => pair[side]?.cents ?? 0));
        const isMoved =
          before?.material === after.material &&
          before.count === after.count &&
          JSON.stringify(before.pins) !== JSON.stringify(after.pins);
        const unplaced = after.pins.filter(({ at }) => !at).length;
        return (
          <li key={key} className={styles.slot}>
            <p>
              <span className={styles.strong}>{text(after.groupName)} </span>
              <span className={muted}>{same.map((pair) => text(pair.room_name)).join(', ')}</span>
            </p>
            <p className={styles.before}>
              <Side when={t`Old`} line={before} cents={sum('before')} />
            </p>
            <p className={styles.side}>
              <Side when={t`New`} line={after} cents={sum('after')} />
            </p>
            {isMoved && <p className={muted}>{t`The pins on the plan change.`}</p>}
            {unplaced > 0 && (
              <p className={muted}>{t`Pieces without a pin on the plan: ${unplaced}`}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Side(props: { when: string; line: LineView | null; cents: Cents }): ReactNode {
  const { when, line, cents } = props;
  const { t } = useLingui();
  const text = useText();
  const held = line?.count ? line : undefined;
  return (
    <>
      <span className={styles.when}>{when} </span>
      {held && isPictured(held) && <Swatch material={held} className={styles.swatch} />}
      <span className={styles.product}>
        {held ? `${held.count > 1 ? `${held.count} × ` : ''}${text(held.name)}` : t`None`}{' '}
      </span>
      <span className={styles.price}>{held?.onRequest ? t`Price on request` : signed(cents)}</span>
    </>
  );
}

export function Sums({ change }: { change: PricedChangeView }): ReactNode {
  const { t } = useLingui();
  const { fee_cents, amount_cents, total_cents, vat } = change;
  return (
    <div part="change-sums" className={styles.sums}>
      {fee_cents > 0 && <SumLine label={t`Change fee`} amount={signed(fee_cents)} />}
      <p className={styles.sum}>
        <strong>{vat === '0' ? t`This change` : t`This change, with VAT`} </strong>
        <span className={styles.amount}>{signed(amount_cents)}</span>
      </p>
      <SumLine label={t`The order's total with it`} amount={formatCents(total_cents)} />
    </div>
  );
}

export function SumLine({ label, amount }: { label: string; amount: string }): ReactNode {
  return (
    <p className={styles.sum}>
      <span>{label} </span>
      <span className={styles.price}>{amount}</span>
    </p>
  );
}
