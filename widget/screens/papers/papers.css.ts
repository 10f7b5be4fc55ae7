import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { figures, muted } from '../../theme/base.css';
import { mutedText, wrapping } from '../../theme/layouts';
import { color, fontSize, HOVER, PHONE, space, TOUCH_TARGET } from '../../theme/tokens';

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  '@container': { [PHONE]: { display: 'block' } },
});

globalStyle(`${table} > tbody`, { '@container': { [PHONE]: { display: 'block' } } });
// Each cell then shows its own header.
globalStyle(`${table} > thead`, { '@container': { [PHONE]: { display: 'none' } } });

export const row = style({
  borderTop: `1px solid ${color.line}`,
  '@container': { [PHONE]: { display: 'grid', gap: space.xs, paddingBlock: space.m } },
});

const padded = style({
  padding: `${space.m - 2}px 0 ${space.m - 2}px ${space.l}px`,
  verticalAlign: 'baseline',
  textAlign: 'left',
  ':first-child': { paddingLeft: 0 },
  '@container': { [PHONE]: { padding: 0 } },
});

/** Text that follows a figure would seem to belong to it. */
const apart = style({
  paddingLeft: space.xxl,
  '@container': { [PHONE]: { paddingLeft: 0 } },
});

const header = style([padded, muted, { paddingTop: 0, fontWeight: 500 }]);

export const head = styleVariants({
  text: [header, apart],
  figure: [header, { textAlign: 'right' }],
  actions: [header],
});

export const cell = styleVariants({
  text: [padded, apart, { fontWeight: 400, overflowWrap: 'anywhere' }],
  figure: [
    padded,
    {
      textAlign: 'right',
      fontVariantNumeric: 'tabular-nums',
      '@container': {
        [PHONE]: {
          display: 'flex',
          justifyContent: 'space-between',
          gap: space.l,
          '::before': { content: 'attr(data-header)', ...mutedText, textAlign: 'left' },
        },
      },
    },
  ],
  actions: [padded, { textAlign: 'right', '@container': { [PHONE]: { textAlign: 'left' } } }],
});

export const amount = style([figures, { fontWeight: 600 }]);

export const below = style([muted, { display: 'block', fontWeight: 400, whiteSpace: 'normal' }]);

export const warning = style([below, { color: color.warning }]);

export const summary = style([
  muted,
  { width: 'fit-content', paddingBlock: space.m, marginBlock: -space.s, cursor: 'pointer' },
]);

export const chipsField = style({ display: 'grid', gap: space.xs });

export const chips = style({ ...wrapping, gap: space.s });

export const chip = style({
  minWidth: TOUCH_TARGET + space.m,
  minHeight: TOUCH_TARGET,
  paddingInline: space.l,
  border: `1px solid ${color.control}`,
  borderRadius: TOUCH_TARGET / 2,
  fontSize: fontSize.s,
  selectors: {
    '&[aria-pressed="true"]': {
      borderColor: color.accent,
      background: color.tint,
      boxShadow: `inset 0 0 0 1px ${color.accent}`,
      fontWeight: 600,
    },
  },
  '@media': { [HOVER]: { ':hover': { borderColor: color.accent } } },
});

export const progress = style({ display: 'block', width: '100%', accentColor: color.accent });

export const rowActions = style({
  display: 'inline-flex',
  flexWrap: 'wrap',
  justifyContent: 'end',
  alignItems: 'center',
  gap: space.xs,
});

export const shares = style({ columnWidth: 116, marginBottom: space.s });
