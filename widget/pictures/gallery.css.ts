import { style } from '@vanilla-extract/css';
import { color, fontSize, space } from '../theme/tokens';

export const gallery = style({
  display: 'flex',
  flex: '1 0 280px',
  flexDirection: 'column',
  width: '100%',
});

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
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space.m,
  color: color.muted,
  fontSize: fontSize.s,
  fontVariantNumeric: 'tabular-nums',
});
