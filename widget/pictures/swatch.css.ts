import { style } from '@vanilla-extract/css';
import { covering, filling } from '../theme/layouts';
import { color, radius } from '../theme/tokens';

export const swatch = style({
  position: 'relative',
  display: 'block',
  flex: 'none',
  overflow: 'hidden',
  borderRadius: radius.control,
  background: `repeating-linear-gradient(135deg, ${color.wash} 0 6px, ${color.line} 6px 7px)`,
  // The material's colour is the content, so a high-contrast theme must leave it alone.
  forcedColorAdjust: 'none',
  '::after': {
    content: '""',
    ...covering,
    borderRadius: 'inherit',
    boxShadow: 'inset 0 0 0 1px rgb(0 0 0 / 0.12)',
  },
});

export const photo = style({ background: color.surface });

export const picture = style({
  position: 'absolute',
  ...filling,
  objectFit: 'cover',
  selectors: { [`${photo} > &`]: { objectFit: 'contain' } },
});
