import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { figures, muted } from '../../theme/base.css';
import { oneColumn, raised, wrapping, wrappingRow } from '../../theme/layouts';
import { color, fontSize, HOVER, PHONE, space } from '../../theme/tokens';
import { stack } from '../account/card.css';

export const sheet = style(raised);

export const panel = styleVariants({
  sheet: [
    sheet,
    stack,
    { alignContent: 'start', padding: space.xl, '@container': { [PHONE]: { padding: space.l } } },
  ],
  plain: [stack, { gap: space.m, paddingBlock: space.xl, borderTop: `1px solid ${color.line}` }],
});

export const panelTitle = style({ fontSize: fontSize.l, letterSpacing: '-0.01em' });

export const panelLead = style([muted, { maxWidth: 720, marginTop: space.xs }]);

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(320px, 100%), 1fr))',
  gap: 'inherit',
});

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(240px, 100%), 1fr))',
  alignItems: 'start',
  gap: space.m,
});

export const buttons = style({ ...wrapping, gap: space.s });

export const rows = style(oneColumn);

export const row = style({
  ...wrappingRow,
  gap: `${space.xs}px ${space.l}px`,
  paddingBlock: space.m,
  borderTop: `1px solid ${color.line}`,
  ':first-child': { paddingTop: 0, borderTop: 0 },
  ':last-child': { paddingBottom: 0 },
});

export const rowText = style({ flex: '1 1 220px', minWidth: 0, overflowWrap: 'anywhere' });

export const strong = style({ fontWeight: 600 });

export const textLink = style({
  color: color.accent,
  fontWeight: 500,
  textDecorationColor: color.control,
  textUnderlineOffset: 3,
  '@media': { [HOVER]: { ':hover': { textDecorationColor: 'currentColor' } } },
});

export const figureRow = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  gap: space.l,
});

export const figure = style({ display: 'grid', alignContent: 'space-between', gap: 2 });

export const figureValue = style([
  figures,
  {
    fontSize: fontSize.xl + 2,
    fontWeight: 600,
    letterSpacing: '-0.02em',
    '@container': { [PHONE]: { fontSize: fontSize.l + 2 } },
  },
]);

export const start = style({ justifySelf: 'start' });

export const rowLinks = style({ ...wrapping, columnGap: space.l });

globalStyle(`${rowLinks} > a`, { justifyContent: 'start' });

export const rowEnd = style({
  display: 'flex',
  justifyContent: 'end',
  minWidth: 190,
  '@container': { [PHONE]: { minWidth: 0, marginLeft: 'auto' } },
});

export const definition = style({ paddingBlock: space.m, borderTop: `1px solid ${color.line}` });
