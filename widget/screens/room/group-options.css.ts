import { style } from '@vanilla-extract/css';
import { figures } from '../../theme/base.css';
import { baselineSpread, covering, filling, flexRow, oneColumn } from '../../theme/layouts';
import { color, fontSize, HOVER, PHONE, radius, space, TOUCH_TARGET } from '../../theme/tokens';

export const group = style({
  paddingBlock: `${space.l}px ${space.xs}px`,
  selectors: { '& + &': { borderTop: `1px solid ${color.line}` } },
  ':first-child': { paddingTop: space.xs },
  '@container': { [PHONE]: { ':first-child': { paddingTop: space.m } } },
});

export const row = style({ ...baselineSpread, gap: space.m });

export const title = style({ minWidth: 0, fontSize: fontSize.m + 1 });

export const options = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(92px, 1fr))',
  gap: `${space.m}px ${space.s}px`,
  // The browser keeps its paint while another group changes. The padding holds the focus ring.
  contain: 'content',
  margin: `${space.xs}px -${space.s}px -${space.s}px`,
  padding: space.s,
});

export const rows = style({ display: 'grid', gap: space.xs, marginTop: space.m });

export const answers = style([
  rows,
  {
    gridTemplateColumns: '1fr 1fr',
    gap: 0,
    marginBottom: space.xs,
    borderRadius: radius.control,
    background: color.wash,
  },
]);

export const option = style({
  position: 'relative',
  ...oneColumn,
  alignContent: 'start',
  selectors: { [`${answers} > &`]: { alignContent: 'stretch' } },
});

/** The real control covers its swatch unseen, so touch, mouse and screen reader all find it. */
export const radio = style({ ...covering, zIndex: 1, ...filling, opacity: 0, cursor: 'pointer' });

export const ringed = style({
  outline: '2px solid transparent',
  outlineOffset: 2,

  selectors: {
    [`${radio}:checked + &`]: { outlineColor: color.accent },
    [`${radio}:focus-visible + &`]: {
      boxShadow: `0 0 0 5px ${color.surface}, 0 0 0 7px ${color.text}`,
    },
  },
  '@media': {
    [HOVER]: {
      selectors: { [`${radio}:not(:checked):hover + &`]: { outlineColor: color.control } },
    },
  },
});

export const swatch = style([ringed, { aspectRatio: '9 / 5', margin: '2px 2px 6px' }]);

export const name = style({ fontSize: fontSize.xs, lineHeight: 1.25, hyphens: 'auto' });

export const price = style([
  figures,
  {
    whiteSpace: 'normal',
    color: color.muted,
    fontSize: fontSize.xs,
    selectors: { [`${radio}:checked ~ &`]: { color: color.text, fontWeight: 600 } },
  },
]);

export const unitPrice = style([
  figures,
  {
    display: 'block',
    color: color.muted,
    fontSize: fontSize.xs - 1,
    fontWeight: 400,
  },
]);

export const allowance = style({
  width: 'fit-content',
  marginTop: space.xs,
  padding: `2px ${space.s}px`,
  borderRadius: radius.control,
  background: color.tint,
  fontSize: fontSize.xs + 1,
});

const box = style({
  ...flexRow,
  gap: `0 ${space.s + 2}px`,
  minHeight: TOUCH_TARGET,
  padding: `${space.xs}px ${space.m}px`,
  borderRadius: radius.control,
  fontSize: fontSize.s,
  lineHeight: 1.25,
  selectors: {
    [`${radio}:checked + &`]: {
      border: `2px solid ${color.accent}`,
      background: color.surface,
      fontWeight: 600,
    },
    [`${radio}:focus-visible + &`]: {
      boxShadow: `0 0 0 2px ${color.surface}, 0 0 0 4px ${color.text}`,
      outline: '2px solid transparent',
      outlineOffset: 2,
    },
  },
});

export const answer = style([
  box,
  { justifyContent: 'center', padding: space.xs, textAlign: 'center' },
]);

/** An option in words, with its own round mark. */
export const card = style([
  box,
  {
    border: '2px solid transparent',
    boxShadow: `inset 0 0 0 1px ${color.control}`,
    '::before': {
      content: '""',
      flex: 'none',
      width: 16,
      height: 16,
      boxSizing: 'border-box',
      border: `1px solid ${color.field}`,
      borderRadius: '50%',
    },
    selectors: {
      [`${radio}:checked:not(:focus-visible) + &`]: { boxShadow: 'none' },
      [`${radio}:checked + &::before`]: { border: `5px solid ${color.accent}` },
    },
  },
]);

export const cardName = style({ flex: '1 1 auto', minWidth: 0 });

export const thumbnail = style({ width: 36, height: 36 });

export const counting = style([row, { alignItems: 'center', marginTop: space.m }]);

export const stepper = style({
  ...flexRow,
  border: `1px solid ${color.control}`,
  borderRadius: radius.control,
});

export const step = style({
  selectors: { '&[aria-disabled=true]': { opacity: 0.3, cursor: 'default' } },
});

export const count = style([figures, { minWidth: 32, textAlign: 'center', fontWeight: 600 }]);

export const footer = style([row, { alignItems: 'center', minHeight: TOUCH_TARGET }]);

export const chosen = style({ flex: 1, minWidth: 0, fontSize: fontSize.s });

export const chosenPrice = style([figures, { fontWeight: 600 }]);
