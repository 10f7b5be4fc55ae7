import { style } from '@vanilla-extract/css';
import { scrolling } from '../../theme/base.css';
import { oneColumn, raised } from '../../theme/layouts';
import { color, fontSize, gutter, space } from '../../theme/tokens';

export const screen = style([
  scrolling,
  { display: 'flex', padding: gutter, background: color.tint },
]);

export const card = style({
  ...oneColumn,
  gap: space.l,
  width: 480,
  maxWidth: '100%',
  margin: 'auto',
  padding: `calc(${gutter} + ${space.s}px)`,
  ...raised,
});

export const title = style({ fontSize: fontSize.xl, letterSpacing: '-0.01em' });

export const plan = style({ width: '100%', aspectRatio: '3 / 2', objectFit: 'contain' });

export const catalogue = style({
  justifySelf: 'center',
  marginBlock: `-${space.s}px -${space.l}px`,
});
