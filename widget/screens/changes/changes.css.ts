import { globalStyle, style } from '@vanilla-extract/css';
import { figures } from '../../theme/base.css';
import { oneColumn, wrapping, wrappingRow, wrappingSpread } from '../../theme/layouts';
import { color, fontSize, gutter, PHONE, radius, space } from '../../theme/tokens';

const grid = { ...oneColumn } as const;

export const strong = style({ fontWeight: 600 });

export const list = style({ ...grid, gap: space.l, overflowWrap: 'anywhere' });

export const slot = style({ ...grid, gap: space.xs });

export const side = style({
  ...wrappingRow,
  justifyContent: 'end',
  gap: space.s,
  fontSize: fontSize.s,
});

export const before = style([side, { color: color.muted }]);

export const when = style({ flex: 'none', width: 48, color: color.muted, fontSize: fontSize.xs });

export const swatch = style({ flex: 'none', width: 32, height: 32, borderRadius: 6 });

/** The price goes below before a name is broken into syllables. */
export const product = style({ flex: '1 1 110px', minWidth: 0 });

export const price = style([figures, { flex: 'none', whiteSpace: 'nowrap' }]);

export const sums = style({
  ...grid,
  gap: space.xs,
  padding: space.l,
  borderRadius: radius.control,
  background: color.tint,
});

export const sum = style({
  ...wrapping,
  alignItems: 'baseline',
  justifyContent: 'end',
  columnGap: space.l,
});

// The figure goes below its label only where the label's longest word leaves it no room.
globalStyle(`${sum} > :first-child`, { flex: '1 1 0' });

export const amount = style([price, { fontSize: fontSize.xl, fontWeight: 700 }]);

export const orderNote = style({ display: 'block', whiteSpace: 'pre-line' });

export const start = style({ justifySelf: 'start' });

export const cards = style({ ...grid, gap: space.m, marginBlock: space.l });

export const card = style({
  ...wrappingRow,
  gap: `${space.m}px ${space.xl}px`,
  padding: space.l,
  borderLeft: `3px solid ${color.warning}`,
  borderRadius: radius.control,
  background: color.warningWash,
});

export const cardText = style({ flex: '1 1 260px', minWidth: 0, overflowWrap: 'anywhere' });

export const sent = style({
  ...grid,
  gap: space.m,
  padding: space.l,
  border: `1px solid ${color.line}`,
  borderRadius: radius.control,
});

export const toolbar = style({ ...oneColumn, flex: 'none', padding: `${space.s}px ${gutter}` });

export const banner = style({
  ...wrappingSpread,
  flex: 'none',
  columnGap: space.l,
  padding: `${space.s}px ${gutter}`,
  background: color.warningWash,
});

export const title = style({
  fontSize: fontSize.s,
  fontWeight: 400,
  '@container': { [PHONE]: { fontSize: fontSize.xs } },
});

export const failed = style({ ...grid, justifyItems: 'center', padding: space.xl });
