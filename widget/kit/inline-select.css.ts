import { style } from '@vanilla-extract/css';
import { covering, filling } from '../theme/layouts';
import { color, radius, space, TOUCH_TARGET } from '../theme/tokens';

export const holder = style({
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space.xs,
  minWidth: 0,
  minHeight: TOUCH_TARGET,
  paddingInline: space.s,
  borderRadius: radius.control,
  selectors: { '&:has(:focus-visible)': { outline: `2px solid ${color.text}`, outlineOffset: -2 } },
});

export const select = style({
  ...covering,
  ...filling,
  opacity: 0,
  color: color.text,
  fontSize: 16,
  cursor: 'pointer',
});
