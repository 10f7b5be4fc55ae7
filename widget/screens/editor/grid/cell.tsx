import { useLingui } from '@lingui/react/macro';
import { Square, SquareCheck, type IconNode } from 'lucide';
import { useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '../../../kit/icon';
import { oneLine, screenReaderOnly } from '../../../theme/base.css';
import type { Spot } from './grid';
import * as styles from './grid.css';

/** Browsers list only the first few that fit anyway, and slowly if there are thousands. */
const MOST_SUGGESTIONS = 300;

export interface Cell {
  text: string;
  /** What typing begins with. Absent if the cell takes no text. */
  typed?: string;
  suggestions?: Iterable<string>;
  tick?: boolean;
  picture?: string;
  /** With one, the text is only read out. */
  icon?: IconNode;
  problem?: string;
  isChanged?: boolean;
  isFaint?: boolean;
}

export function CellContent({ cell, onTick }: { cell: Cell; onTick: () => void }): ReactNode {
  const { t } = useLingui();
  const { text, tick, picture, icon, isFaint } = cell;
  return (
    <>
      {tick !== undefined && (
        <span
          className={styles.tick}
          data-on={tick}
          onClick={(event) => {
            event.stopPropagation();
            onTick();
          }}
        >
          <Icon shape={tick ? SquareCheck : Square} />
          <span className={screenReaderOnly}>{tick ? t`yes` : t`no`}</span>
        </span>
      )}
      {picture && <img src={picture} alt="" className={styles.thumbnail} />}
      {icon && <Icon shape={icon} className={styles.small} />}
      <span className={icon || picture ? screenReaderOnly : isFaint ? styles.faint : oneLine}>
        {text}
      </span>
    </>
  );
}

interface CellInputProps {
  label: string;
  start: string;
  cell: Cell;
  /** Without a text, nothing changes. With a step, the focus goes back to the grid. */
  onFinish: (text: string | undefined, step?: Partial<Spot>) => void;
}

export function CellInput({ label, start, cell, onFinish }: CellInputProps): ReactNode {
  const id = useId();
  const isFinished = useRef(false);
  const suggestions = [...(cell.suggestions ?? [])].slice(0, MOST_SUGGESTIONS);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const back = event.shiftKey ? -1 : 1;
    const steps: Partial<Record<string, Partial<Spot>>> = {
      Enter: { row: back },
      Tab: { column: back },
      Escape: {},
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    isFinished.current = true;
    onFinish(event.key === 'Escape' ? undefined : event.currentTarget.value, step);
  }

  return (
    <>
      <input
        autoFocus
        aria-label={label}
        className={styles.input}
        defaultValue={start}
        list={suggestions.length > 0 ? id : undefined}
        autoComplete="off"
        spellCheck={false}
        onFocus={({ target }) => start === cell.typed && target.select()}
        onKeyDown={onKeyDown}
        // A paste of many cells has been taken by the grid, and leaves nothing to add.
        onPaste={({ clipboardData }) => {
          isFinished.current = /[\t\n]./.test(clipboardData.getData('text/plain'));
        }}
        onBlur={({ target }) => isFinished.current || onFinish(target.value)}
      />
      {suggestions.length > 0 && (
        <datalist id={id}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </>
  );
}
