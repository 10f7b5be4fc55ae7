import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { classNames } from '../../kit/class-names';
import { DRAG_THRESHOLD_PX } from '../../kit/zoom-view';
import { PinBadge, spotStyle, type Spot } from './pins';
import * as styles from './pins.css';

/** In pixels of the screen, so a zoomed plan takes finer steps. */
const KEY_STEP_PX = { plain: 4, withShift: 32 };
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface MovablePinProps {
  number: number;
  at: Spot;
  isSelected: boolean;
  /** The id of the text that tells the keys. */
  describedBy: string;
  onSelect: () => void;
  onMove: (to: Spot) => void;
  onRemove: () => void;
}

export function MovablePin(props: MovablePinProps): ReactNode {
  const { number, at, isSelected, describedBy, onSelect, onMove, onRemove } = props;
  const { t } = useLingui();
  const press = useRef<{ x: number; y: number; isDrag: boolean }>(undefined);
  /** The design hears of a drag only at its end, or each pixel would rewrite the address. */
  const [dragged, setDragged] = useState<Spot>();

  function movedBy(pin: Element, across: number, down: number): Spot {
    const { width, height } = (pin.parentElement as Element).getBoundingClientRect();
    const onPlan = (share: number): number => Math.min(1, Math.max(0, share));
    return { x: onPlan(at.x + across / width), y: onPlan(at.y + down / height) };
  }

  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!press.current || !currentTarget.hasPointerCapture(pointerId)) return;
    const [across, down] = [clientX - press.current.x, clientY - press.current.y];
    press.current.isDrag ||= Math.hypot(across, down) > DRAG_THRESHOLD_PX;
    if (press.current.isDrag) setDragged(movedBy(currentTarget, across, down));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const step = KEY_STEP_PX[event.shiftKey ? 'withShift' : 'plain'];
    if (direction) onMove(movedBy(event.currentTarget, direction[0] * step, direction[1] * step));
    else if (['Delete', 'Backspace'].includes(event.key) && !event.repeat) onRemove();
    else return;
    event.preventDefault();
  }

  const [x, y] = [Math.round(at.x * 100), Math.round(at.y * 100)];
  return (
    <button
      type="button"
      part="pin"
      data-pin={number}
      className={classNames(styles.movable, 'panzoom-exclude')}
      style={spotStyle(dragged ?? at)}
      aria-label={t`Pin ${number}: ${x}% from the left, ${y}% from the top`}
      aria-describedby={describedBy}
      aria-pressed={isSelected}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        press.current = { x: clientX, y: clientY, isDrag: false };
      }}
      onPointerMove={onPointerMove}
      onPointerUp={({ currentTarget, clientX, clientY }) => {
        const from = press.current;
        if (from?.isDrag) onMove(movedBy(currentTarget, clientX - from.x, clientY - from.y));
      }}
      onLostPointerCapture={() => setDragged(undefined)}
      // A drag with the mouse ends in a click too. The keyboard's has no `detail`.
      onClick={({ detail }) => (detail === 0 || !press.current?.isDrag) && onSelect()}
      onKeyDown={onKeyDown}
    >
      <PinBadge number={number} />
    </button>
  );
}
