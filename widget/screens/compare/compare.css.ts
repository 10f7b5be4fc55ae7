import { style } from '@vanilla-extract/css';
import { figures, scrolling } from '../../theme/base.css';
import { wrapping, wrappingSpread } from '../../theme/layouts';
import { color, fontSize, radius, space, TOUCH_TARGET } from '../../theme/tokens';

/** The dialog is in the top layer, so the window decides, not the element. */
const ONE_COLUMN = '(max-width: 999.98px), (max-height: 520px)';

const sheet = style([
  scrolling,
  {
    display: 'grid',
    gridTemplateRows: 'auto minmax(0, 1fr)',
    columnGap: space.xl,
    paddingInline: space.xl,
    '@media': { [ONE_COLUMN]: { display: 'block', paddingInline: space.l } },
  },
]);

export const body = style([sheet, { gridTemplateColumns: 'minmax(0, 1fr) 440px' }]);

export const bodyWithoutPicture = style([
  sheet,
  { gridTemplateColumns: 'minmax(0, 720px)', justifyContent: 'center' },
]);

const twoColumns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  columnGap: space.m,
});

export const sides = style([twoColumns, { gridRow: 1, gridColumn: '-2' }]);

export const side = style({ minWidth: 0 });

export const sideTotal = style({ ...wrappingSpread, columnGap: space.s, minHeight: TOUCH_TARGET });

export const amount = style([figures, { fontSize: fontSize.l }]);

export const pictureColumn = style({ gridRow: '1 / 3', gridColumn: 1, minWidth: 0 });

export const rooms = style({ ...wrapping, gap: space.s, paddingBlock: space.m });

export const room = style({
  paddingInline: space.m,
  fontSize: fontSize.s,
  selectors: {
    '&[aria-pressed=true]': {
      borderColor: color.accent,
      background: color.tint,
      boxShadow: `inset 0 0 0 1px ${color.accent}`,
    },
  },
});

export const badge = style([figures, { color: color.muted, fontSize: fontSize.xs }]);

export const list = style({
  position: 'relative',
  gridColumn: '-2',
  paddingBottom: space.xl,
  overflowY: 'auto',
  ':focus-visible': { outlineOffset: -2 },
  '@media': { [ONE_COLUMN]: { overflowY: 'visible' } },
});

export const verdict = style({
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
  background: color.tint,
  fontWeight: 600,
});

export const lacking = style({ display: 'block', fontSize: fontSize.s, fontWeight: 400 });

export const roomName = style({ marginTop: space.l, fontSize: fontSize.m + 1 });

export const line = style([
  twoColumns,
  {
    rowGap: space.xs,
    paddingBlock: space.m,
    borderBottom: `1px solid ${color.line}`,
    fontSize: fontSize.s,
  },
]);

export const lineHead = style({
  display: 'flex',
  gridColumn: 'span 2',
  justifyContent: 'space-between',
  gap: space.m,
});

export const holding = style({ display: 'flex', gap: space.s, lineHeight: 1.3 });

export const swatch = style({ width: 36, height: 36 });

export const words = style({ minWidth: 0, hyphens: 'auto' });

export const price = style({ display: 'block', color: color.muted, fontSize: fontSize.xs });
