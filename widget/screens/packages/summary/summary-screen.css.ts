import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { toolbar } from '../../../frame/design-frame.css';
import { loading } from '../../../pictures/layer-stack.css';
import { canvas, figures, root, scrolling } from '../../../theme/base.css';
import { baselineSpread, centring, oneColumn, wrapping } from '../../../theme/layouts';
import {
  color,
  COMPACT,
  CRAMPED,
  fontSize,
  gutter,
  PHONE,
  radius,
  space,
} from '../../../theme/tokens';

const printable = style([
  scrolling,
  {
    printColorAdjust: 'exact',
    WebkitPrintColorAdjust: 'exact',
    '@media': { print: { overflowY: 'visible' } },
  },
]);

export const screen = style([printable, { borderTop: `1px solid ${color.line}` }]);

export const sheet = style({
  ...oneColumn,
  gap: space.huge,
  maxWidth: 1240,
  marginInline: 'auto',
  padding: `${space.xxl}px ${gutter} ${space.huge}px`,
  '@container': { [PHONE]: { gap: space.xl, paddingBlock: space.xl } },
});

export const title = style({ fontSize: fontSize.xxl, letterSpacing: '-0.02em' });

export const subtitle = style({ color: color.muted });

export const ifCramped = style({
  display: 'none',
  '@container': { [CRAMPED]: { display: 'block' } },
});

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 6fr)',
  alignItems: 'start',
  gap: space.xxl + space.s,
  '@container': {
    [COMPACT]: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2fr)', gap: space.xl },
    [PHONE]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: 0 },
  },
});

export const lead = style({
  position: 'sticky',
  top: space.l,
  '@container': { [PHONE]: { position: 'static' } },
});

export const roomName = style({ marginBottom: space.m, fontSize: fontSize.xl });

export const numbers = style({ color: color.muted, fontWeight: 400 });

export const picture = style({
  position: 'relative',
  aspectRatio: '8 / 5',
  overflow: 'hidden',
  borderRadius: radius.panel,
  background: color.tint,
});

export const line = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  gridTemplateRows: 'auto 1fr',
  columnGap: space.l,
  paddingBlock: space.l,
  borderBottom: `1px solid ${color.line}`,
  '@container': { [PHONE]: { columnGap: space.m, gridTemplateRows: 'none' } },
});

export const swatch = style({
  gridRow: 'span 2',
  width: 64,
  height: 64,
  '@container': { [PHONE]: { width: 48, height: 48 } },
});

export const words = style({
  ...oneColumn,
  alignContent: 'start',
  gap: 2,
  gridRow: 'span 2',
  '@container': { [PHONE]: { gridRow: 'auto', gridColumn: 'span 2' } },
});

export const small = style({ color: color.muted, fontSize: fontSize.xs });

export const groupName = style({
  display: 'inline',
  marginRight: space.xs,
  color: color.accent,
  letterSpacing: '0.04em',
  textTransform: 'uppercase',
});

export const description = style({ fontSize: fontSize.s, whiteSpace: 'pre-line' });

export const materialName = style({ fontSize: fontSize.l, fontWeight: 600 });

export const price = style([
  figures,
  {
    fontWeight: 600,
    textAlign: 'right',
    '@container': { [PHONE]: { alignSelf: 'center', textAlign: 'left' } },
  },
]);

export const change = style({
  placeSelf: 'start end',
  '@container': { [PHONE]: { marginBottom: -space.s } },
});

export const agreed = style({
  placeSelf: 'start end',
  marginTop: space.s,
  '@container': { [PHONE]: { alignSelf: 'center', marginTop: 0 } },
});

export const totals = style({
  gridColumn: '-2',
  display: 'grid',
  gap: space.s,
  padding: space.xl,
  borderRadius: radius.panel,
  background: color.tint,
  '@container': { [PHONE]: { padding: space.l } },
});

export const sum = style({ ...baselineSpread, gap: space.l });

export const total = style([figures, { fontSize: fontSize.xl, fontWeight: 700 }]);

export const links = style({ ...wrapping, columnGap: space.xl, marginBlock: -space.m });

export const letterhead = style({
  justifySelf: 'end',
  maxWidth: 240,
  maxHeight: 40,
  marginTop: space.xs,
  '@container': {
    [PHONE]: { order: -1, justifySelf: 'start', maxHeight: 28, marginBottom: space.l },
  },
});

export const bareScreen = style([printable, { ':focus-visible': { outlineOffset: -2 } }]);

function inPrint(selector: string, rule: GlobalStyleRule): void {
  globalStyle(selector, { '@media': { print: rule } });
}

// On paper it must run on from page to page, where on a screen it scrolls within the element.
inPrint(':host', { height: 'auto !important', maxHeight: 'none !important' });
inPrint(root, { height: '100svh' });
inPrint(`${root}:has(${printable})`, { height: 'auto', containerType: 'inline-size' });
inPrint(`${canvas}:has(${printable}), ${canvas} div:has(${printable})`, {
  position: 'static',
  display: 'block',
  overflow: 'visible',
});
inPrint(
  `${root}:has(${printable}) :is(${toolbar}, nav, button, select, [part='total-bar'], [part='notice'], [part='standing'], [role='progressbar'])`,
  {
    display: 'none',
  },
);
// Printing loads the pictures that scrolling had not reached, but leaves no time to fade them in.
inPrint(loading, { opacity: '1 !important' });
inPrint(lead, { position: 'static' });
globalStyle(`${printable} :is(${line}, ${lead}, ${totals})`, { breakInside: 'avoid' });

/** In a swatch's place, for a line with nothing to picture. */
export const blank = style([
  swatch,
  { ...centring, borderRadius: radius.control, background: color.wash, color: color.muted },
]);

export const lacking = style({ color: color.warning, fontSize: fontSize.s, fontWeight: 600 });
