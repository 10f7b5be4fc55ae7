import { style } from '@vanilla-extract/css';
import { figures, muted } from '../theme/base.css';
import { color, fontSize, radius, space } from '../theme/tokens';

export const picture = style({
  flex: 'none',
  width: 64,
  height: 52,
  borderRadius: radius.control,
  objectFit: 'cover',
  background: color.wash,
});

export const words = style({
  display: 'grid',
  flex: 1,
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: space.s,
});

export const description = style([muted, { gridColumn: 'span 2' }]);

export const compare = style({
  marginBottom: space.xs,
  borderBottom: `1px solid ${color.line}`,
  color: color.accent,
});

export const name = style({ fontWeight: 600 });

export const price = style([figures, { fontSize: fontSize.s }]);
