import { style, styleVariants } from '@vanilla-extract/css';
import { color, fontSize, space } from '../../theme/tokens';

export const filter = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space.s,
  fontSize: fontSize.s,
});

const chip = style({ flex: '1 1 0' });

export const pick = styleVariants({
  idle: [chip, { background: color.wash }],
  set: [chip, { background: color.tint, boxShadow: `inset 0 0 0 1px ${color.accent}` }],
});

export const count = style({
  display: 'flex',
  flexBasis: '100%',
  alignItems: 'center',
  justifyContent: 'space-between',
  color: color.muted,
});
