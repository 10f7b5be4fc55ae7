import { style } from '@vanilla-extract/css';
import { wrappingRow } from '../../../theme/layouts';
import { color, fontSize, radius, space } from '../../../theme/tokens';

export const copyable = style({ display: 'grid', gap: space.xs });

export const box = style({
  ...wrappingRow,
  gap: `${space.m}px ${space.l}px`,
  padding: `${space.m}px ${space.m}px ${space.m}px ${space.l}px`,
  border: `1px solid ${color.line}`,
  borderRadius: radius.control,
  background: color.wash,
});

export const code = style({
  flex: '1 1 320px',
  minWidth: 0,
  fontFamily: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
  fontSize: fontSize.xs + 1,
  lineHeight: 1.6,
  overflowWrap: 'anywhere',
  whiteSpace: 'pre-wrap',
  userSelect: 'all',
});

export const copy = style({ flex: 'none' });

export const plugin = style({ ...wrappingRow, gap: `${space.s}px ${space.l}px` });
