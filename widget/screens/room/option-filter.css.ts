import { style, styleVariants } from '@vanilla-extract/css';
import { spreadRow, wrapping } from '../../theme/layouts';
import { color, fontSize, space } from '../../theme/tokens';

export const filter = style({ ...wrapping, columnGap: space.s, fontSize: fontSize.s });

const chip = style({ flex: '1 1 0' });

export const pick = styleVariants({
  idle: [chip, { background: color.wash }],
  set: [chip, { background: color.tint, boxShadow: `inset 0 0 0 1px ${color.accent}` }],
});

export const count = style({ ...spreadRow, flexBasis: '100%', color: color.muted });
