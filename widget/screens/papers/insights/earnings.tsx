import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Earnings, Insights } from '../../../../src/contract/papers';
import { formatCents } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { figures } from '../../../theme/base.css';
import { Panel } from '../../office/page';
import { Callout } from '../../office/states';
import { DataTable, type Column } from '../data-table';
import * as styles from '../papers.css';
import { Bar, BarLegend, type Stretch } from './bars';

type Part = Insights['groups'][number];

const MOST_NAMED = 12;

export function EarningsChart({
  title,
  header,
  parts,
}: {
  title: string;
  header: string;
  parts: Part[];
}): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const ends = parts.flatMap(stretchesOf).flatMap(({ from, to }) => [from, to]);
  const range: [number, number] = [Math.min(...ends), Math.max(...ends)];
  const money = (cents: number | null): ReactNode => (
    <span className={figures}>{cents === null ? '–' : formatCents(cents)}</span>
  );
  const columns: Column<Part>[] = [
    {
      header,
      show: (part) => (
        <>
          {text(part.name) || part.code}
          <Bar stretches={stretchesOf(part)} range={range} />
        </>
      ),
    },
    { header: t`Extras`, width: '15%', show: (part) => money(part.net_cents) },
    { header: t`Added cost`, width: '15%', show: (part) => money(part.cost_cents) },
    { header: t`Margin`, width: '24%', show: (part) => <Margin earnings={part} /> },
  ];
  const legend: Parameters<typeof BarLegend>[0]['entries'] = [
    ['whole', t`Extras`],
    ['part', t`Margin`],
    ['loss', t`Loss`],
    ['unknown', t`Cost missing`],
  ];
  const used = parts.flatMap(stretchesOf).filter(({ from, to }) => from !== to);
  return (
    <Panel title={title}>
      <BarLegend entries={legend.filter(([look]) => used.some((one) => one.look === look))} />
      <DataTable label={title} columns={columns} rows={parts} keyOf={({ code }) => code} />
    </Panel>
  );
}

function stretchesOf({ net_cents, uncosted_cents, costed_margin_cents }: Earnings): Stretch[] {
  const margin = costed_margin_cents ?? 0;
  return [
    { look: 'whole', from: 0, to: net_cents },
    { look: 'unknown', from: net_cents - uncosted_cents, to: net_cents },
    { look: margin < 0 ? 'loss' : 'part', from: 0, to: margin },
  ];
}

export function Margin({ earnings }: { earnings: Earnings }): ReactNode {
  const { t } = useLingui();
  const { net_cents, margin_cents, costed_margin_cents, uncosted_lines: count } = earnings;
  if (margin_cents !== null) {
    const percent = Math.round((100 * margin_cents) / net_cents);
    return (
      <>
        <span className={styles.amount}>{formatCents(margin_cents)}</span>
        {net_cents > 0 && margin_cents > 0 && (
          <span className={styles.below}>{t`${percent}% of the extras`}</span>
        )}
      </>
    );
  }
  const rest = costed_margin_cents !== null && formatCents(costed_margin_cents);
  return (
    <>
      {t`Not known`}
      <span className={styles.warning}>
        {t`${plural(count, { one: '# line has no cost', other: '# lines have no cost' })}`}
      </span>
      {rest && <span className={styles.below}>{t`The others earn ${rest}`}</span>}
    </>
  );
}

export function MissingCosts({ materials }: { materials: Insights['missing_costs'] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  if (materials.length === 0) return null;
  const names = materials.slice(0, MOST_NAMED).map(({ name, lines }) => `${text(name)} (${lines})`);
  return (
    <Callout tone="warning" title={t`Some costs are missing`} isQuiet>
      <p>{[...names, ...(materials.length > MOST_NAMED ? ['…'] : [])].join('; ')}</p>
      <p>
        {t`A line keeps the cost that it had when it was agreed. For later orders, fill in cost_price in the workbook, and the cost in each offer.`}
      </p>
    </Callout>
  );
}
