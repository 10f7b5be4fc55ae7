import type { ReactNode } from 'react';
import * as styles from './charts.css';

type Look = keyof typeof styles.bar;

export interface Stretch {
  look: Look;
  from: number;
  to: number;
}

/** One row of a bar chart, whose figures stand beside it in the table. Later stretches lie on top. */
export function Bar({
  stretches,
  range: [least, most],
}: {
  stretches: Stretch[];
  range: [number, number];
}): ReactNode {
  const percent = (length: number): string => `${(100 * length) / (most - least || 1)}%`;
  return (
    <span className={styles.track} aria-hidden>
      {stretches.map(({ look, from, to }) => (
        <span
          key={look}
          className={styles.bar[look]}
          style={{ left: percent(Math.min(from, to) - least), width: percent(Math.abs(to - from)) }}
        />
      ))}
    </span>
  );
}

export function BarLegend({ entries }: { entries: [Look, string][] }): ReactNode {
  return (
    <ul className={styles.legend} aria-hidden>
      {entries.map(([look, name]) => (
        <li key={look} className={styles.entry}>
          <span className={styles.sample}>
            <span className={styles.bar[look]} style={{ width: '100%' }} />
          </span>
          {name}
        </li>
      ))}
    </ul>
  );
}
