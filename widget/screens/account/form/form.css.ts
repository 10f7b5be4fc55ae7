import { style } from '@vanilla-extract/css';
import { input as plainInput } from '../../../kit/field.css';
import { flexRow, wrappingSpread } from '../../../theme/layouts';
import { color, fontSize, space, TOUCH_TARGET } from '../../../theme/tokens';

export const input = style([
  plainInput,
  {
    selectors: {
      '&[aria-invalid="true"]': { borderColor: color.error, boxShadow: `0 0 0 1px ${color.error}` },
    },
  },
]);

export const withToggle = style({ paddingRight: TOUCH_TARGET + space.xs });

export const toggle = style({ position: 'absolute', right: 2, color: color.muted });

const hint = style({ color: color.muted, fontSize: fontSize.xs + 1 });

/** Keeps its line when empty: a message that appeared on blur would move the button mid-click. */
export const error = style([hint, { minHeight: 18, marginBottom: -space.s, color: color.error }]);

export const hintLine = style([error, { color: color.muted }]);

export const check = style({
  ...wrappingSpread,
  columnGap: space.m,
  marginBlock: -space.s,
  fontSize: fontSize.s,
});

export const checkLabel = style({
  ...flexRow,
  gap: space.m,
  minHeight: TOUCH_TARGET,
  cursor: 'pointer',
});

export const checkbox = style({ flex: 'none', width: 24, height: 24, accentColor: color.accent });
