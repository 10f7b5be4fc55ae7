import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { scrolling } from '../../theme/base.css';
import { mutedText, oneColumn, raised, wrapping, wrappingRow } from '../../theme/layouts';
import { color, fontSize, gutter, PHONE, radius, space } from '../../theme/tokens';

export const screen = style([
  scrolling,
  { padding: `${space.s}px ${gutter} ${space.huge}px`, background: color.tint },
]);

const column = style({ ...oneColumn, gap: space.s, margin: '0 auto' });

export const width = styleVariants({
  narrow: [
    column,
    { maxWidth: 460, paddingTop: 'min(5vh, 48px)', '@container': { [PHONE]: { paddingTop: 0 } } },
  ],
  wide: [
    column,
    { maxWidth: 760, paddingTop: space.l, '@container': { [PHONE]: { paddingTop: 0 } } },
  ],
});

export const back = style({
  justifySelf: 'start',
  gap: space.xs,
  paddingInline: 0,
  color: color.text,
  fontSize: fontSize.s,
});

export const stack = style({ ...oneColumn, gap: space.l });

export const card = style([
  stack,
  {
    padding: space.xxl,
    ...raised,
    '@container': { [PHONE]: { padding: `${space.xl}px ${space.l + space.xs}px` } },
  },
]);

export const title = style({
  fontSize: fontSize.xl + 2,
  letterSpacing: '-0.01em',
  lineHeight: 1.2,
});

export const lead = style({ color: color.muted });

export const strong = style({ color: color.text, fontWeight: 600 });

export const warning = style({
  padding: `${space.m}px ${space.l}px`,
  borderLeft: `3px solid ${color.error}`,
  borderRadius: radius.control,
  background: color.wash,
});

export const note = style({
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
  background: color.tint,
  fontSize: fontSize.s,
});

/** A sentence that ends in a link. */
export const aside = style({
  ...wrappingRow,
  justifyContent: 'center',
  columnGap: space.s,
  marginBlock: -space.s,
  textAlign: 'center',
  ...mutedText,
});

export const linkRow = style([aside, { columnGap: space.xl }]);

export const whose = style([
  aside,
  { marginTop: 0, paddingTop: space.s, borderTop: `1px solid ${color.line}` },
]);

export const actions = style({ ...wrapping, justifyContent: 'end', gap: space.s });

globalStyle(`${actions} > *`, { '@container': { [PHONE]: { flexGrow: 1 } } });

export const divider = style({
  display: 'grid',
  gridTemplateColumns: '1fr auto 1fr',
  alignItems: 'center',
  gap: space.m,
  ...mutedText,
  selectors: { '&::before, &::after': { content: '""', borderTop: `1px solid ${color.line}` } },
});

export const providers = style({ display: 'grid', gap: space.s });
