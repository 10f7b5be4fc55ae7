import { style } from '@vanilla-extract/css';
import { wrapping } from '../theme/layouts';
import { color, fontSize, HOVER, space, TOUCH_TARGET } from '../theme/tokens';

export const underlined = style({
  flex: 'none',
  minWidth: TOUCH_TARGET,
  minHeight: TOUCH_TARGET,
  borderBlock: '2px solid transparent',
  color: color.muted,
  whiteSpace: 'nowrap',
  ':focus-visible': { outlineOffset: -2 },
  selectors: {
    '&:is([aria-current="page"], [aria-selected="true"])': {
      borderBottomColor: color.accent,
      color: color.text,
      // Bolder without being wider, so the row does not shift.
      textShadow: '0 0 0.4px currentColor, 0 0 0.4px currentColor',
    },
  },
  '@media': { [HOVER]: { ':hover': { color: color.text } } },
});

export const list = style({
  ...wrapping,
  flex: 'none',
  columnGap: space.l + space.xs,
  fontSize: fontSize.s,
});
