import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ArrowDown, ArrowUp } from 'lucide';
import { useCallback, useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import {
  isOpen,
  SORT_KEYS,
  totalsOf,
  type SortKey,
} from '../../../../src/designer/office/board-view';
import { formatCents } from '../../../../src/domain/money';
import { useIsPhone, useText } from '../../../app/context';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../office-context';
import { sheet, strong } from '../page.css';
import { ApartmentRow, Tick } from './apartment-row';
import * as styles from './board.css';

/** Rows are drawn this many at a time, so that typing stays smooth in a project of any size. */
const STEP = 150;

interface ApartmentTableProps {
  apartments: BoardApartment[];
  ticked: ReadonlySet<number>;
  setTicked: Dispatch<SetStateAction<ReadonlySet<number>>>;
  action: ReactNode;
}

export function useColumnNames(): Record<SortKey, string> {
  const { t } = useLingui();
  return {
    apartment: t`Apartment`,
    buyers: t`Buyers`,
    state: t`State`,
    extras: t`Extras`,
    deadline: t`Deadline`,
  };
}

export function ApartmentTable(props: ApartmentTableProps): ReactNode {
  const { apartments, ticked, setTicked, action } = props;
  const { t } = useLingui();
  const isPhone = useIsPhone();
  const text = useText();
  const { stages } = useOffice().project;
  const [drawn, setDrawn] = useState({ count: STEP, of: apartments.length });
  // Another filter starts from the top again; an edit to one apartment does not.
  const limit = drawn.of === apartments.length ? drawn.count : STEP;
  const tick = useCallback(
    (id: number) =>
      setTicked(
        (held) => new Set(held.has(id) ? [...held].filter((x) => x !== id) : [...held, id]),
      ),
    [setTicked],
  );

  const count = apartments.length;
  const left = count - limit;
  const { confirmedCents, draftCents } = totalsOf(apartments);
  const extras = formatCents(confirmedCents + draftCents);
  const open = apartments.filter(isOpen).map(({ id }) => id);
  const isAllTicked = open.every((id) => ticked.has(id));
  const columns = SORT_KEYS.filter((key) => key !== 'deadline' || stages.length === 0);
  const minWidth = styles.OTHER_WIDTHS + stages.length * styles.STAGE_WIDTH;
  return (
    <div className={sheet}>
      <div className={styles.toolbar}>
        <p role="status">
          <span className={strong}>{t`Apartments: ${count}`}</span>
          {count > 1 && <span className={styles.sum}>{t`Extras with drafts: ${extras}`}</span>}
        </p>
        {action}
      </div>
      <div className={styles.scroller}>
        <table
          className={styles.table}
          style={isPhone || stages.length === 0 ? undefined : { minWidth }}
          aria-label={t`Apartments`}
        >
          {!isPhone && (
            <thead>
              <tr>
                <td className={styles.head.tick}>
                  {open.length > 0 && (
                    <Tick
                      label={t`Select all`}
                      checked={isAllTicked}
                      onChange={() => setTicked(new Set(isAllTicked ? [] : open))}
                    />
                  )}
                </td>
                {columns.map((key) => (
                  <SortHeader key={key} column={key} />
                ))}
                {stages.map(({ code, name }) => (
                  <th key={code} scope="col" className={styles.head.stage}>
                    {text(name)}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {apartments.slice(0, limit).map((apartment) => (
              <ApartmentRow
                key={apartment.id}
                apartment={apartment}
                isTicked={ticked.has(apartment.id)}
                onTick={tick}
              />
            ))}
          </tbody>
        </table>
      </div>
      {left > 0 && (
        <div className={styles.more}>
          <Button onClick={() => setDrawn({ count: limit * 2, of: count })}>
            {t`Show more (${left} left)`}
          </Button>
        </div>
      )}
    </div>
  );
}

function SortHeader({ column }: { column: SortKey }): ReactNode {
  const { look, $view } = usePart(createBoard);
  const { sort, isDescending } = useStore($view);
  const names = useColumnNames();
  const isSorted = sort === column;
  const direction = isDescending ? 'descending' : 'ascending';
  return (
    <th scope="col" className={styles.head[column]} aria-sort={isSorted ? direction : undefined}>
      <button
        type="button"
        className={styles.sort}
        onClick={() =>
          look({ sort: column, isDescending: isSorted ? !isDescending : column === 'extras' })
        }
      >
        {names[column]}
        {isSorted && <Icon shape={isDescending ? ArrowDown : ArrowUp} className={styles.arrow} />}
      </button>
    </th>
  );
}
