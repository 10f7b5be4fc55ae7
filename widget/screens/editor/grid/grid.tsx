import { useLingui } from '@lingui/react/macro';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide';
import {
  useId,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { pastedCells } from '../../../../src/designer/editor/pasted-cells';
import { Icon } from '../../../kit/icon';
import { oneLine, screenReaderOnly } from '../../../theme/base.css';
import { CellContent, CellInput, type Cell } from './cell';
import * as styles from './grid.css';

export interface Column {
  label: string;
  width: number;
  isFigure?: boolean;
  /** It is there to be read or opened, and takes no typing. */
  isFixed?: boolean;
  /** It has no visible header, and a click opens the row. */
  isOpener?: boolean;
  sorted?: 'ascending' | 'descending';
}

export interface Spot {
  row: number;
  column: number;
}

interface GridProps {
  label: string;
  columns: Column[];
  rowCount: number;
  cellAt: (spot: Spot) => Cell;
  /** A paste may reach below the last row. */
  onType: (entries: (Spot & { text: string })[]) => void;
  onTick: (spot: Spot) => void;
  onOpen?: (row: number) => void;
  onSort?: (column: number) => void;
  /** Rows are about to move, so nothing can be typed. */
  isLocked: boolean;
}

const HEADER = -1;
const PAGE_ROWS = 10;

/** A table that works like a spreadsheet. It draws only the rows in view, and keeps the focus itself. */
export function Grid(props: GridProps): ReactNode {
  const { label, columns, rowCount, cellAt, onType, onTick, onOpen, onSort, isLocked } = props;
  const { t } = useLingui();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Spot>({ row: 0, column: 1 });
  const [typing, setTyping] = useState<string>();
  const within = ({ row, column }: Spot): Spot => ({
    row: Math.max(onSort ? HEADER : 0, Math.min(row, rowCount - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  const active = within(wanted);
  const cell = active.row >= 0 && rowCount > 0 ? cellAt(active) : undefined;
  const idOf = ({ row, column }: Spot): string => `${id}${row}-${column}`;

  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoized
  const rows = useVirtualizer({
    count: rowCount,
    getScrollElement: () => scroller.current,
    estimateSize: () => styles.ROW_HEIGHT,
    scrollMargin: styles.HEADER_HEIGHT,
    overscan: 6,
    useFlushSync: false,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(0, active.row)])].sort(
        (a, b) => a - b,
      ),
  });

  function moveTo(spot: Spot): void {
    const next = within(spot);
    setWanted(next);
    requestAnimationFrame(() =>
      scroller.current
        ?.querySelector(`[id="${idOf(next)}"]`)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  function activate(spot: Spot, text?: string): void {
    if (spot.row === HEADER) return onSort?.(spot.column);
    if (isLocked) return;
    const target = cellAt(spot);
    if (columns[spot.column]?.isFixed) onOpen?.(spot.row);
    else if (target.typed === undefined) onTick(spot);
    else setTyping(text ?? target.typed);
  }

  function finish(text: string | undefined, step?: Partial<Spot>): void {
    setTyping(undefined);
    if (text !== undefined && text !== cell?.typed) onType([{ ...active, text }]);
    if (!step) return;
    scroller.current?.focus({ preventScroll: true });
    moveTo({ row: active.row + (step.row ?? 0), column: active.column + (step.column ?? 0) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== scroller.current) return;
    const { key, ctrlKey, metaKey } = event;
    const { row, column } = active;
    const isFar = ctrlKey || metaKey;
    const moves: Partial<Record<string, Spot>> = {
      ArrowUp: { row: isFar ? 0 : row - 1, column },
      ArrowDown: { row: isFar ? rowCount : row + 1, column },
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
      PageUp: { row: Math.max(0, row - PAGE_ROWS), column },
      PageDown: { row: row + PAGE_ROWS, column },
      Home: { row: isFar ? 0 : row, column: 0 },
      End: { row: isFar ? rowCount : row, column: columns.length },
    };
    const move = moves[key];
    const takesText = cell?.typed !== undefined && !columns[column]?.isFixed && !isLocked;
    if (move) moveTo(move);
    else if (key === ' ' && cell?.tick !== undefined) void (isLocked || onTick(active));
    else if (['Enter', 'F2', ' '].includes(key)) activate(active);
    else if (takesText && ['Delete', 'Backspace'].includes(key)) onType([{ ...active, text: '' }]);
    else if (takesText && key.length === 1 && !isFar) activate(active, key);
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain').replace(/\r?\n$/, '');
    if (!text || isLocked || (typing !== undefined && !/[\t\n]/.test(text))) return;
    event.preventDefault();
    finish(undefined, {});
    const block = pastedCells(text);
    const first = { row: Math.max(0, active.row), column: Math.max(1, active.column) };
    const entries = block.flatMap((texts, down) =>
      texts.map((one, across) => ({
        row: first.row + down,
        column: first.column + across,
        text: one,
      })),
    );
    onType(entries.filter(({ column }) => columns[column] && !columns[column].isFixed));
  }

  function onCopy(event: ClipboardEvent): void {
    if (typing !== undefined || !cell) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', cell.typed ?? cell.text);
  }

  const widths = columns.map(({ width, isOpener }) =>
    isOpener ? `${width}px` : `minmax(${width}px, ${width}fr)`,
  );
  const shape = {
    gridTemplateColumns: widths.join(' '),
    minWidth: columns.reduce((sum, { width }) => sum + width, 0),
  };
  const marks = (spot: Spot): object => ({
    id: idOf(spot),
    'data-active': spot.row === active.row && spot.column === active.column,
    'data-figure': columns[spot.column]?.isFigure,
  });

  return (
    <div className={styles.frame}>
      <p
        id={`${id}note`}
        aria-live="polite"
        className={cell?.problem ? styles.problem : styles.note}
      >
        {cell?.problem ?? (
          <span className={oneLine}>{t`Choose a cell and type, or paste from a spreadsheet.`}</span>
        )}
      </p>
      <div
        ref={scroller}
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-rowcount={rowCount + 1}
        aria-activedescendant={active.row < rowCount ? idOf(active) : undefined}
        aria-describedby={`${id}note`}
        className={styles.scroller}
        {...{ onKeyDown, onPaste, onCopy }}
      >
        <div role="row" aria-rowindex={1} className={styles.header} style={shape}>
          {columns.map(({ label: name, sorted, isOpener }, column) => (
            <div
              key={column}
              role="columnheader"
              aria-sort={sorted}
              title={name}
              className={styles.headerCell}
              onClick={() => onSort?.(column)}
              {...marks({ row: HEADER, column })}
            >
              <span className={isOpener ? screenReaderOnly : styles.headerText}>{name}</span>
              {sorted && (
                <Icon
                  shape={sorted === 'ascending' ? ArrowUp : ArrowDown}
                  className={styles.small}
                />
              )}
            </div>
          ))}
        </div>
        <div
          role="rowgroup"
          className={styles.body}
          style={{ height: rows.getTotalSize(), minWidth: shape.minWidth }}
        >
          {rows.getVirtualItems().map(({ index: row }) => (
            <div
              key={row}
              role="row"
              aria-rowindex={row + 2}
              className={styles.row}
              style={{ ...shape, top: row * styles.ROW_HEIGHT }}
            >
              {columns.map(({ label: name, isFixed }, column) => {
                const spot = { row, column };
                const shown = cellAt(spot);
                const isActive = row === active.row && column === active.column;
                return (
                  <div
                    key={column}
                    role="gridcell"
                    aria-invalid={shown.problem !== undefined || undefined}
                    title={shown.problem}
                    className={styles.cell}
                    data-changed={shown.isChanged}
                    onClick={() => {
                      if (isActive && typing !== undefined) return;
                      setWanted(spot);
                      if (isActive || isFixed || shown.typed === undefined) activate(spot);
                    }}
                    {...marks(spot)}
                  >
                    {isActive && typing !== undefined ? (
                      <CellInput label={name} start={typing} cell={shown} onFinish={finish} />
                    ) : (
                      <CellContent
                        cell={shown}
                        onTick={() => {
                          setWanted(spot);
                          if (!isLocked) onTick(spot);
                        }}
                      />
                    )}
                  </div>
                );
              })}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
