import { style, styleVariants } from '@vanilla-extract/css';
import { oneLine, screenReaderOnly } from '../../theme/base.css';
import { centring, circle, covering } from '../../theme/layouts';
import { color, fontSize, radius, space, TOUCH_TARGET } from '../../theme/tokens';

const frame = style({ aspectRatio: '8 / 5', borderRadius: radius.panel, background: color.tint });

export const failed = style([frame, { ...centring }]);

export const picture = style([
  frame,
  {
    position: 'relative',
    overflow: 'hidden',
    cursor: 'ew-resize',
    touchAction: 'pan-y pinch-zoom',
    userSelect: 'none',
    WebkitUserSelect: 'none',
  },
]);

export const over = style({ ...covering, background: color.tint });

const tag = style([
  oneLine,
  {
    position: 'absolute',
    top: space.s,
    maxWidth: '44%',
    padding: `${space.xs}px ${space.s}px`,
    borderRadius: radius.control,
    background: color.surface,
    fontSize: fontSize.xs,
    fontWeight: 600,
  },
]);

export const name = styleVariants({
  left: [tag, { left: space.s }],
  right: [tag, { right: space.s }],
});

/** For the keyboard and screen readers. The picture itself follows a pointer. */
export const range = style([screenReaderOnly, { top: '50%', left: '50%' }]);

export const divider = style({
  position: 'absolute',
  insetBlock: 0,
  display: 'grid',
  placeContent: 'center',
  width: 2,
  marginLeft: -1,
  background: color.surface,
  forcedColorAdjust: 'none',
});

export const handle = style({
  ...circle,
  width: TOUCH_TARGET,
  height: TOUCH_TARGET,
  background: color.surface,
  color: color.text,
  boxShadow: '0 1px 6px rgb(0 0 0 / 0.3)',
  selectors: {
    [`${range}:focus-visible + * > &`]: { outline: `2px solid ${color.text}`, outlineOffset: -4 },
  },
});
