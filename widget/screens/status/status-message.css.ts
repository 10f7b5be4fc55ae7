import { style } from '@vanilla-extract/css';
import { centredColumn, circle } from '../../theme/layouts';
import { color, fontSize, gutter, space, TINY } from '../../theme/tokens';

export const message = style({
  ...centredColumn,
  flex: 1,
  placeContent: 'center',
  gap: space.m,
  height: '100%',
  minHeight: 0,
  padding: gutter,
  '@container': { [TINY]: { height: 'auto' } },
});

export const badge = style({
  ...circle,
  width: 56,
  height: 56,
  background: color.tint,
  color: color.accent,
});

export const title = style({ fontSize: fontSize.xl, letterSpacing: '-0.01em' });

export const explanation = style({ maxWidth: 440, marginBottom: space.s, color: color.muted });
