import { style } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../kit/dialog.css';
import { centring, filling } from '../../theme/layouts';
import { color, fontSize, space, TINY_WINDOW } from '../../theme/tokens';

const inset = { paddingInline: space.xl, '@media': { [SMALL_WINDOW]: { paddingInline: space.l } } };

/** Only an upright window has the height to spare for a legend beneath the plan. */
const UPRIGHT = `${SMALL_WINDOW} and (orientation: portrait)`;
/** A phone on its side, or a window zoomed to 200%. */
const LOW_WINDOW = '(max-height: 500px) and (min-width: 520px)';

export const tabs = style([
  inset,
  {
    borderBottom: `1px solid ${color.line}`,
    // Up beside the title, so that the plan gets the rest.
    '@media': {
      [LOW_WINDOW]: {
        margin: '-52px 170px 0 130px',
        border: 0,
        flexWrap: 'nowrap',
        overflowX: 'auto',
        whiteSpace: 'nowrap',
      },
    },
  },
]);

export const panel = style({
  display: 'flex',
  flex: 1,
  minHeight: 0,
  '@media': { [`${UPRIGHT}, ${TINY_WINDOW}`]: { flexDirection: 'column' } },
});

export const plan = style({
  position: 'absolute',
  ...filling,
  padding: space.m,
  objectFit: 'contain',
});

export const overPlan = style({
  position: 'absolute',
  inset: space.m,
  ...centring,
  containerType: 'size',
  pointerEvents: 'none',
});

export const sheet = style({ position: 'relative' });

export const aside = style({
  position: 'relative',
  display: 'grid',
  flex: 'none',
  alignContent: 'start',
  gap: space.l,
  width: 'min(410px, 38%)',
  padding: `${space.l}px ${space.xl}px`,
  overflowY: 'auto',
  background: color.wash,
  ':focus-visible': { outlineOffset: -2 },
  '@media': {
    [LOW_WINDOW]: { width: '30%', paddingInline: space.l },
    [`${UPRIGHT}, ${TINY_WINDOW}`]: { width: 'auto', height: '38%', paddingInline: space.l },
  },
});

export const heading = style({ marginBottom: space.xs, fontSize: fontSize.s });

export const items = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(170px, 100%), 1fr))',
  gap: `${space.s}px ${space.m}px`,
  paddingTop: space.s,
  fontSize: fontSize.xs + 1,
  lineHeight: 1.25,
});

export const item = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'center',
  gap: space.s,
  hyphens: 'auto',
});

export const icon = style({ width: 32, height: 32, objectFit: 'contain' });

export const chip = style({
  width: 32,
  height: 14,
  borderRadius: 3,
  boxShadow: 'inset 0 0 0 1px rgb(0 0 0 / 0.15)',
  forcedColorAdjust: 'none',
});
