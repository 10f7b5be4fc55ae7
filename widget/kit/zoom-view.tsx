import { useLingui } from '@lingui/react/macro';
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import { Minus, Plus } from 'lucide';
import {
  useEffect,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { Button } from './button';
import { Icon } from './icon';
import { allowsMotion } from './scroll-behavior';
import * as styles from './zoom-view.css';

const MAX_SCALE = 6;
const KEY_PAN_PX = 60;
/** A press that moves less than this is a click. */
export const DRAG_THRESHOLD_PX = 5;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface ZoomViewProps {
  label: string;
  /** Gives true if it has used the tap, which otherwise moves that spot to the middle. */
  onTap?: (event: MouseEvent) => boolean;
  /** They can keep their own size by `--zoom`. */
  children: ReactNode;
}

/** Zooms by buttons, wheel, pinch, `+` and `-`; pans by dragging, clicking and arrow keys. */
export function ZoomView({ label, onTap, children }: ZoomViewProps): ReactNode {
  const { t } = useLingui();
  const content = useRef<HTMLDivElement>(null);
  const zoom = useRef<PanzoomObject>(undefined);
  const press = useRef({ x: 0, y: 0 });

  useEffect(() => {
    const viewport = content.current?.parentElement;
    if (!content.current || !viewport) return undefined;
    const panzoom = Panzoom(content.current, {
      minScale: 1,
      maxScale: MAX_SCALE,
      step: 0.4,
      contain: 'outside',
      cursor: 'grab',
      // With `hidden`, the browser would scroll it to whatever takes the focus.
      overflow: 'clip',
    });
    zoom.current = panzoom;
    content.current.addEventListener('panzoomchange', () =>
      viewport.style.setProperty('--zoom', String(panzoom.getScale())),
    );
    viewport.addEventListener('wheel', panzoom.zoomWithWheel, { passive: false });
    return () => {
      viewport.removeEventListener('wheel', panzoom.zoomWithWheel);
      panzoom.destroy();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const panzoom = zoom.current;
    const direction = PAN_KEYS[event.key];
    if (!panzoom || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (direction) {
      const step = KEY_PAN_PX / panzoom.getScale();
      panzoom.pan(direction[0] * step, direction[1] * step, { relative: true });
    } else if (event.key === '+' || event.key === '=') panzoom.zoomIn({ animate: false });
    else if (event.key === '-') panzoom.zoomOut({ animate: false });
    else return;
    event.preventDefault();
  }

  const animate = allowsMotion();

  function onClick(event: MouseEvent): void {
    const { clientX: x, clientY: y, currentTarget, target } = event;
    const isDrag = Math.hypot(x - press.current.x, y - press.current.y) > DRAG_THRESHOLD_PX;
    if (isDrag || (target as Element).closest('.panzoom-exclude') || onTap?.(event)) return;
    // For those who cannot drag.
    centreOn(x, y, currentTarget);
  }

  function keepInView({ target, currentTarget }: SyntheticEvent): void {
    const { x, y, right, bottom } = (target as Element).getBoundingClientRect();
    const view = currentTarget.getBoundingClientRect();
    if (x < view.x || y < view.y || right > view.right || bottom > view.bottom)
      centreOn((x + right) / 2, (y + bottom) / 2, currentTarget);
  }

  function centreOn(x: number, y: number, viewport: Element): void {
    const panzoom = zoom.current;
    if (!panzoom) return;
    const { left, top, width, height } = viewport.getBoundingClientRect();
    const scale = panzoom.getScale();
    panzoom.pan((left + width / 2 - x) / scale, (top + height / 2 - y) / scale, {
      relative: true,
      animate,
    });
  }

  return (
    <div className={styles.frame}>
      <div
        className={styles.viewport}
        role="group"
        aria-label={label}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDownCapture={({ clientX: x, clientY: y }) => (press.current = { x, y })}
        onClick={onClick}
        onKeyUp={keepInView}
      >
        <div ref={content} className={styles.content}>
          {children}
        </div>
      </div>
      <div className={styles.controls}>
        <Button
          look="floating"
          label={t`Zoom out`}
          onClick={() => zoom.current?.zoomOut({ animate })}
        >
          <Icon shape={Minus} />
        </Button>
        <Button
          look="floating"
          label={t`Zoom in`}
          onClick={() => zoom.current?.zoomIn({ animate })}
        >
          <Icon shape={Plus} />
        </Button>
      </div>
    </div>
  );
}
