import { globalStyle, style } from '@vanilla-extract/css';
import { figures } from '../../theme/base.css';
import { baselineSpread, oneColumn } from '../../theme/layouts';
import { color, fontSize, PHONE, radius, space, TINY_WINDOW } from '../../theme/tokens';

export const pair = style({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: space.s });

const panel = style({
  ...oneColumn,
  gap: space.xs,
  padding: space.l,
  borderRadius: radius.control,
});

export const offer = style([panel, { background: color.tint }]);

export const offerName = style({ fontWeight: 600 });

export const offerTotal = style({
  ...baselineSpread,
  flexWrap: 'wrap',
  columnGap: space.l,
  marginTop: space.s,
});

export const binding = style([offerTotal, { width: '100%', marginTop: 0 }]);

export const amount = style([figures, { fontSize: fontSize.xl, fontWeight: 700 }]);

/** The focus scrolls it clear of the pinned buttons. */
export const terms = style({
  justifySelf: 'start',
  marginBlock: -space.l,
  scrollMarginBottom: 220,
});

export const changes = style([
  panel,
  { gap: space.s, borderLeft: `3px solid ${color.warning}`, background: color.warningWash },
]);

export const changeList = style({
  display: 'grid',
  gap: space.s,
  maxHeight: 200,
  overflowY: 'auto',
  fontSize: fontSize.s,
});

export const now = style({ fontWeight: 600, textDecoration: 'none' });

/** Stays in view however much the dialog has to say. */
export const pinned = style({
  position: 'sticky',
  bottom: -space.xl,
  marginBlock: `${-space.m}px ${-space.xl}px`,
  paddingBlock: `${space.m}px ${space.xl}px`,
  background: color.surface,
  '@media': { [TINY_WINDOW]: { position: 'static' } },
});

// The focus must not scroll to a field that then lies under the buttons.
globalStyle(`:has(> ${pinned})`, { scrollPaddingBottom: 200 });

export const orderNote = style({ display: 'block', whiteSpace: 'pre-line' });

export const offered = style({
  display: 'grid',
  gap: space.m,
  maxHeight: 260,
  marginTop: space.s,
  paddingBlock: space.m,
  overflowY: 'auto',
  borderBlock: `1px solid ${color.control}`,
  // It leaves room for what the choices force, which costs money too.
  '@container': { [PHONE]: { maxHeight: 150 } },
});

export const rows = style({ display: 'grid', gap: space.s, fontSize: fontSize.s });

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'end',
  gap: space.l,
  fontSize: fontSize.s,
});

export const slot = style({ display: 'block', color: color.muted, fontSize: fontSize.xs });
