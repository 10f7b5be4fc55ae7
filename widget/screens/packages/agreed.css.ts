import { style } from '@vanilla-extract/css';
import { flexRow, oneColumn } from '../../theme/layouts';
import { color, fontSize, radius, space } from '../../theme/tokens';

export const group = style({ ...oneColumn, gap: space.s, paddingBottom: space.m });

export const card = style({
  ...flexRow,
  gap: space.m,
  padding: space.m,
  borderRadius: radius.control,
  background: color.wash,
  fontSize: fontSize.s,
});

export const swatch = style({ flex: 'none', width: 44, height: 44 });

export const words = style({ display: 'grid', flex: 1, minWidth: 0 });

export const name = style({ fontWeight: 600 });

export const ask = style({ justifySelf: 'end', marginBlock: `${-space.s}px ${-space.m}px` });

export const tag = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space.xs,
  color: color.success,
  fontSize: fontSize.s,
  fontWeight: 500,
  whiteSpace: 'nowrap',
});

export const tagIcon = style({ selectors: { 'span > &': { width: 14, height: 14 } } });
