import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { figures, muted, oneLine } from '../../../theme/base.css';
import { centring, covering, wrapping, wrappingSpread } from '../../../theme/layouts';
import { color, fontSize, HOVER, PHONE, space, TOUCH_TARGET } from '../../../theme/tokens';
import { textLink } from '../page.css';
import { DESIGNING } from './progress.css';

export const filters = style({ ...wrapping, gap: space.m });

globalStyle(`${filters} > *`, { flex: '1 1 140px' });
globalStyle(`${filters} > :has([type=search])`, { flex: '6 1 280px' });

export const wideFilter = style({ selectors: { [`${filters} > &`]: { flexBasis: 260 } } });

export const toolbar = style({
  position: 'sticky',
  top: -space.xxl,
  zIndex: 2,
  ...wrappingSpread,
  gap: `${space.s}px ${space.l}px`,
  minHeight: 72,
  padding: `${space.m}px ${space.l}px ${space.m}px ${space.l + 2}px`,
  borderBottom: `1px solid ${color.line}`,
  borderTopLeftRadius: 'inherit',
  borderTopRightRadius: 'inherit',
  background: color.surface,
  '@container': {
    // Its buttons would cover half of a phone's screen.
    [PHONE]: { position: 'static', display: 'grid', justifyContent: 'stretch', minHeight: 0 },
  },
});

export const mailButtons = style({ ...wrapping, gap: space.s });

globalStyle(`${mailButtons} > *`, { flexGrow: 1 });

export const sum = style([muted, { display: 'block' }]);

/** Many stages scroll sideways. */
export const scroller = style({ overflowX: 'auto' });

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  '@container': { [PHONE]: { display: 'block' } },
});

globalStyle(`${table} > tbody`, { '@container': { [PHONE]: { display: 'block' } } });

const header = style([muted, { padding: `0 ${space.s}px`, fontWeight: 500, textAlign: 'left' }]);

export const STAGE_WIDTH = 136;

/** What the other columns need, so that the buyers' is never squeezed away. */
export const OTHER_WIDTHS = 590;

export const head = styleVariants({
  stage: [
    header,
    {
      width: STAGE_WIDTH,
      padding: `${space.s}px 0 ${space.s}px ${space.m}px`,
      overflowWrap: 'anywhere',
      hyphens: 'auto',
    },
  ],
  tick: { width: 52, padding: `0 0 0 ${space.s}px` },
  apartment: [header, { width: 112 }],
  buyers: [header],
  state: [header, { width: 140 }],
  extras: [header, { width: 124, textAlign: 'right' }],
  deadline: [header, { width: 132, paddingRight: space.xl, textAlign: 'right' }],
});

export const sort = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space.xs,
  minHeight: TOUCH_TARGET,
  selectors: { '[aria-sort] > &': { color: color.text } },
});

export const arrow = style({ width: 14, height: 14 });

export const row = style({
  position: 'relative',
  height: 52,
  borderTop: `1px solid ${color.line}`,
  // Some Safari versions position nothing against a row that is merely relative.
  transform: 'translate(0)',
  '@media': { [HOVER]: { ':hover': { background: '#fafaf8' } } },
  '@container': {
    [PHONE]: {
      display: 'grid',
      gridTemplate: `"tick apartment state" "tick buyers buyers" "tick deadline extras" / 48px minmax(0, 1fr) auto`,
      alignItems: 'center',
      height: 'auto',
      padding: `${space.m}px ${space.l}px ${space.m}px ${space.xs}px`,
      ':first-child': { borderTop: 0 },
    },
  },
});

export const cell = styleVariants(
  {
    tick: { padding: `0 0 0 ${space.s}px`, alignSelf: 'start' },
    apartment: { textAlign: 'left' },
    buyers: {},
    state: {},
    stage: { padding: `${space.s}px 0 ${space.s}px ${space.m}px` },
    extras: { textAlign: 'right' },
    deadline: { paddingRight: space.xl, textAlign: 'right' },
  } as const,
  (own, gridArea) => ({
    gridArea,
    padding: space.s,
    ...own,
    '@container': {
      [PHONE]: {
        marginBlock: gridArea === 'tick' ? -space.s - 2 : 0,
        padding: 0,
        textAlign: gridArea === 'deadline' ? 'left' : undefined,
      },
    },
  }),
);

globalStyle(`${cell.stage} > :nth-child(2)`, {
  display: 'block',
  marginTop: 2,
  paddingLeft: space.s + 2,
  fontSize: fontSize.xs,
});

globalStyle(`${row}:has([role=img]) > ${cell.extras}`, { alignSelf: 'end' });

export const strip = style({ display: 'flex', gap: 3, maxWidth: 160, marginBlock: space.s });

export const segment = styleVariants(
  { 'not-begun': color.line, designing: DESIGNING, agreed: color.success, overdue: color.error },
  (background) => ({ flex: 1, height: 6, borderRadius: 3, background, forcedColorAdjust: 'none' }),
);

export const nextStage = style({ display: 'block', paddingRight: space.s, fontSize: fontSize.s });

export const marks = style({ ...wrapping, gap: space.xs, marginTop: space.xs });

/** The whole row is this link, but for the controls that lie above it. */
export const open = style({
  display: 'inline-block',
  minWidth: TOUCH_TARGET,
  lineHeight: '26px',
  fontWeight: 600,
  textDecoration: 'none',
  '::after': { content: '""', ...covering },
});

export const buyer = style({ ...wrapping, alignItems: 'baseline', columnGap: space.s });

export const client = style([textLink, oneLine, { position: 'relative', lineHeight: '26px' }]);

export const email = style([muted, oneLine]);

export const firm = style([figures, { fontSize: fontSize.s, fontWeight: 600 }]);

export const faint = style([figures, muted]);

export const tick = style({
  position: 'relative',
  zIndex: 1,
  ...centring,
  width: TOUCH_TARGET,
  height: TOUCH_TARGET,
  cursor: 'pointer',
});

export const checkbox = style({ width: 18, height: 18, accentColor: color.accent });

export const more = style({
  display: 'grid',
  justifyContent: 'center',
  padding: space.l,
  borderTop: `1px solid ${color.line}`,
});
