import { style } from '@vanilla-extract/css';
import { flexRow } from '../theme/layouts';
import { color, space } from '../theme/tokens';

export const bar = style({ ...flexRow, minWidth: 0 });

export const strip = style({
  position: 'relative',
  display: 'flex',
  flex: 1,
  gap: space.xl + space.xs,
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollbarWidth: 'none',
  userSelect: 'none',
  '::-webkit-scrollbar': { display: 'none' },
});

export const numbers = style({ marginRight: space.xs, color: color.muted, textShadow: 'none' });
