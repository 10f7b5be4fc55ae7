import { style, styleVariants } from '@vanilla-extract/css';
import { fadeIn, muted, scrolling } from '../../theme/base.css';
import { centredColumn, centring, oneColumn, raised, spreadRow } from '../../theme/layouts';
import { color, FADE, fontSize, gutter, PHONE, radius, space } from '../../theme/tokens';

export const screen = style([
  scrolling,
  { padding: `${space.s}px ${gutter} ${space.huge}px`, background: color.tint },
]);

export const page = style({ ...oneColumn, maxWidth: 1280, margin: '0 auto' });

export const header = style({
  ...spreadRow,
  gap: space.l,
  marginBottom: space.xl,
  ':first-child': { marginTop: space.xl },
  '@container': { [PHONE]: { marginBottom: space.m, ':first-child': { marginTop: space.m } } },
});

export const titles = style({ minWidth: 0 });

export const title = style({
  fontSize: fontSize.xxl,
  letterSpacing: '-0.02em',
  lineHeight: 1.2,
  '@container': { [PHONE]: { fontSize: fontSize.xl } },
});

export const client = style({ marginTop: space.xs, color: color.muted });

export const clientName = style({ color: color.text, fontWeight: 600 });

export const add = style({ flex: 'none', '@container': { [PHONE]: { paddingInline: 0 } } });

export const notice = style({
  ...centredColumn,
  gap: space.m,
  padding: `${space.huge + space.l}px ${space.xl}px`,
  ...raised,
  '@container': { [PHONE]: { paddingBlock: space.xxl } },
});

export const note = style([
  muted,
  { maxWidth: 440, paddingTop: space.l, borderTop: `1px solid ${color.line}` },
]);

/** A wait too short to notice shows nothing at all. */
export const loading = style({ animation: `${fadeIn} ${FADE} 0.25s backwards` });

const shape = style({ borderRadius: radius.panel, background: 'rgb(0 0 0 / 0.05)' });

export const ghost = styleVariants({
  filters: [shape, { maxWidth: 660, height: 72, marginBottom: space.xl }],
  title: [shape, { maxWidth: 220, height: 64 }],
  card: [shape, { height: 400 }],
});

export const more = style({
  position: 'relative',
  ...centring,
  gap: space.s,
  minHeight: 80,
  color: color.muted,
});
