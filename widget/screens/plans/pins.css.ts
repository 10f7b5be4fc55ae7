import { style } from '@vanilla-extract/css';
import { circle } from '../../theme/layouts';
import { color, fontSize, TOUCH_TARGET } from '../../theme/tokens';

const SIDE = 24;
/** Plans number their rooms in circles, often in the company's colour, so a pin has neither. */
const INK = '#c2410c';

export const badge = style({
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  minWidth: SIDE,
  height: SIDE,
  paddingInline: 3,
  border: `2px solid ${color.surface}`,
  borderRadius: 6,
  outline: `1px solid ${INK}`,
  background: INK,
  color: color.surface,
  fontSize: fontSize.xs + 1,
  fontWeight: 600,
  lineHeight: 1,
  fontVariantNumeric: 'tabular-nums',
  printColorAdjust: 'exact',
  forcedColorAdjust: 'none',
});

export const hollow = style({ background: color.surface, color: INK });

/** It keeps its size as the plan grows, so zooming parts pins that are close together. */
export const onPlan = style({
  position: 'absolute',
  ...circle,
  width: TOUCH_TARGET,
  height: TOUCH_TARGET,
  margin: -TOUCH_TARGET / 2,
  scale: 'calc(1 / var(--zoom, 1))',
});

export const movable = style([
  onPlan,
  {
    cursor: 'move',
    pointerEvents: 'auto',
    touchAction: 'none',
    selectors: {
      '&[aria-pressed="true"]': {
        zIndex: 1,
        background: `color-mix(in srgb, ${INK} 25%, transparent)`,
        border: `1px solid ${INK}`,
      },
    },
  },
]);
