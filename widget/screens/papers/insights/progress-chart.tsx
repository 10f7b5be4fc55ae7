import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Insights } from '../../../../src/contract/papers';
import { formatDate } from '../../../../src/domain/dates';
import { Panel } from '../../office/page';
import { DataTable } from '../data-table';
import { summary } from '../papers.css';
import * as styles from './charts.css';

const STEPS = ['invited', 'designing', 'agreed'] as const;
const GRID_LINES = 4;

export function ProgressChart({ progress, sold }: Pick<Insights, 'progress' | 'sold'>): ReactNode {
  const { t } = useLingui();
  const [first, last] = [progress[0], progress.at(-1)];
  if (!first || !last) return null;
  const title = t`Buyers over time`;
  const names = {
    invited: t`Invited`,
    designing: t`Begun designing`,
    agreed: t`Agreed a stage or more`,
  };
  const gap = Math.max(1, Math.ceil(Math.max(...STEPS.map((step) => last[step])) / GRID_LINES));
  const top = gap * GRID_LINES;
  const levels = Array.from({ length: GRID_LINES + 1 }, (_, at) => top - at * gap);
  const width = progress.length - 1;
  return (
    <Panel
      title={title}
      lead={t`How many of the sold apartments had got this far. There are ${sold} in all.`}
    >
      <ul className={styles.legend}>
        {STEPS.map((step) => (
          <li key={step} className={styles.entry}>
            <svg className={styles.sample} aria-hidden>
              <path className={styles.line[step]} d="M0 7h28" />
            </svg>
            {`${names[step]}: ${last[step]}`}
          </li>
        ))}
      </ul>
      <div className={styles.chart} aria-hidden>
        <div className={styles.counts}>
          {levels.map((level) => (
            <span key={level}>{level}</span>
          ))}
        </div>
        <svg className={styles.plot} viewBox={`0 0 ${width} ${top}`} preserveAspectRatio="none">
          <path
            className={styles.line.grid}
            d={levels.map((level) => `M0 ${level}h${width}`).join('')}
          />
          {STEPS.map((step) => (
            <polyline
              key={step}
              className={styles.line[step]}
              points={progress.map((point, at) => `${at},${top - point[step]}`).join(' ')}
            />
          ))}
        </svg>
        <div className={styles.dates}>
          <span>{formatDate(first.date)}</span>
          <span>{formatDate(last.date)}</span>
        </div>
      </div>
      <details>
        <summary className={summary}>{t`Show as a table`}</summary>
        <DataTable
          label={title}
          rows={[...progress].reverse()}
          keyOf={({ date }) => date}
          columns={[
            { header: t`Date`, show: ({ date }) => formatDate(date) },
            ...STEPS.map((step) => ({
              header: names[step],
              show: (point: typeof last) => point[step],
            })),
          ]}
        />
      </details>
    </Panel>
  );
}
