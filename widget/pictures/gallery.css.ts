import { style } from '@vanilla-extract/css';
import { flexColumn, flexRow, mutedText } from '../theme/layouts';
import { space } from '../theme/tokens';

export const gallery = style({ ...flexColumn, flex: '1 0 280px', width: '100%' });

export const strip = style({
  display: 'flex',
  flex: 1,
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x mandatory',
  scrollbarWidth: 'none',
  ':focus-visible': { outlineOffset: 2 },
});

export const slide = style({
  display: 'grid',
  flex: '0 0 100%',
  scrollSnapAlign: 'center',
  scrollSnapStop: 'always',
});

export const photo = style({ '::after': { display: 'none' } });

export const controls = style({
  ...flexRow,
  justifyContent: 'center',
  gap: space.m,
  ...mutedText,
  fontVariantNumeric: 'tabular-nums',
});
