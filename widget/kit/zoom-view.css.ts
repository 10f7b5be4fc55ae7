import { style } from '@vanilla-extract/css';
import { covering, filling } from '../theme/layouts';
import { space, TINY_WINDOW } from '../theme/tokens';

export const frame = style({
  position: 'relative',
  flex: 1,
  minWidth: 0,
  minHeight: 0,
  '@media': { [TINY_WINDOW]: { minHeight: '75vh' } },
});

export const viewport = style({
  ...covering,
  overflow: 'hidden',
  ':focus-visible': { outlineOffset: -2 },
});

export const content = style({ position: 'relative', ...filling });

export const controls = style({
  position: 'absolute',
  right: space.m,
  bottom: space.m,
  display: 'flex',
  gap: space.s,
});
