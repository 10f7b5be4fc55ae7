import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import { nextDeadline, totalsOf } from '../../../../src/designer/office/board-view';
import { formatDate } from '../../../../src/domain/dates';
import { formatCents } from '../../../../src/domain/money';
import type { ApartmentState } from '../../../../src/domain/order/apartment-state';
import { usePart } from '../../account/account-provider';
import { Figures } from '../page';
import { panel } from '../page.css';
import * as styles from './progress.css';
import { useStateNames } from './state-tag';

/** The bar fills from the left as the project gets on. */
const CHARTED: ApartmentState[] = [
  'confirmed',
  'designing',
  'invited',
  'not-invited',
  'overdue',
  'unsold',
];

/** The whole project's totals and chart. The chart's legend filters the board. */
export function Progress({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t } = useLingui();
  const deadline = nextDeadline(apartments);
  const board = usePart(createBoard);
  const view = useStore(board.$view);
  const names = useStateNames();
  const { counts, sold, soldAndConfirmed, confirmedCents, draftCents } = totalsOf(apartments);
  const charted = CHARTED.filter((state) => counts[state] > 0);
  return (
    <section aria-label={t`Progress`} className={panel.sheet}>
      <Figures
        figures={[
          [t`Confirmed, of those sold`, `${soldAndConfirmed} / ${sold}`],
          [t`Confirmed extras`, formatCents(confirmedCents)],
          [t`Extras in drafts`, formatCents(draftCents)],
          [
            t`Next deadline`,
            deadline ? formatDate(deadline) : t({ message: 'None', context: 'deadline' }),
          ],
        ]}
      />
      <div
        role="img"
        aria-label={charted.map((state) => `${names[state]}: ${counts[state]}`).join(', ')}
        className={styles.bar}
      >
        {charted.map((state) => (
          <span key={state} className={styles.fill[state]} style={{ flexGrow: counts[state] }} />
        ))}
      </div>
      <div role="group" aria-label={t`Filter by state`} className={styles.legend}>
        {CHARTED.map((state) => (
          <button
            key={state}
            type="button"
            className={styles.entry}
            aria-pressed={view.state === state}
            onClick={() => board.look({ state: view.state === state ? undefined : state })}
          >
            <span className={styles.fill[state]} />
            {names[state]} <span className={styles.count}>{counts[state]}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
