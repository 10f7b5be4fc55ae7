import { style } from '@vanilla-extract/css';
import { oneLine } from '../../../theme/base.css';
import { centring, covering, flexRow } from '../../../theme/layouts';
import { color, fontSize, HOVER, radius, space, TOUCH_TARGET } from '../../../theme/tokens';
import { sheet } from '../../office/page.css';
import { ERROR_WASH } from '../../office/states.css';

export const ROW_HEIGHT = TOUCH_TARGET;
export const HEADER_HEIGHT = 52;

export const frame = style([sheet, { overflow: 'hidden', fontSize: fontSize.s }]);

export const scroller = style({
  position: 'relative',
  maxHeight: 'max(140px, 100cqh - 230px)',
  overflow: 'auto',
  scrollPaddingTop: HEADER_HEIGHT,
  scrollPaddingLeft: TOUCH_TARGET,
  // The active cell shows the focus.
  ':focus-visible': { outline: 'none' },
});

export const header = style({
  position: 'sticky',
  top: 0,
  zIndex: 2,
  display: 'grid',
  minHeight: HEADER_HEIGHT,
  borderBottom: `1px solid ${color.control}`,
  background: color.surface,
});

export const body = style({ position: 'relative' });

export const row = style({
  position: 'absolute',
  insetInline: 0,
  display: 'grid',
  height: ROW_HEIGHT,
  borderBottom: `1px solid ${color.line}`,
  background: color.surface,
  '@media': { [HOVER]: { ':hover': { background: color.wash } } },
});

const box = style({
  position: 'relative',
  ...flexRow,
  gap: space.xs,
  minWidth: 0,
  paddingInline: space.m,
  background: 'inherit',
  cursor: 'default',
  ':first-child': { position: 'sticky', left: 0, zIndex: 1, cursor: 'pointer' },
  selectors: {
    '&[data-figure="true"]': {
      justifyContent: 'end',
      fontVariantNumeric: 'tabular-nums',
      textAlign: 'right',
    },
    [`${scroller}:focus-within &[data-active="true"]`]: {
      outline: `2px solid ${color.text}`,
      outlineOffset: -2,
    },
  },
});

export const headerCell = style([box, { color: color.muted, fontWeight: 500, cursor: 'pointer' }]);

export const headerText = style({
  minWidth: 0,
  fontSize: fontSize.xs + 1,
  lineHeight: 1.25,
});

export const cell = style([
  box,
  {
    selectors: {
      '&[data-changed="true"]': { background: color.warningWash },
      '&[aria-invalid="true"]': {
        background: ERROR_WASH,
        boxShadow: `inset 0 -2px ${color.error}`,
      },
    },
  },
]);

export const faint = style([oneLine, { color: color.muted }]);

export const small = style({ width: 16, height: 16, color: color.muted });

export const tick = style({
  ...centring,
  flex: 'none',
  width: TOUCH_TARGET,
  height: '100%',
  marginLeft: -space.m,
  marginRight: -space.s,
  color: color.field,
  cursor: 'pointer',
  selectors: { '&[data-on="true"]': { color: color.accent } },
});

export const thumbnail = style({
  width: 32,
  height: 32,
  borderRadius: `calc(${radius.control} / 2)`,
  background: color.wash,
  objectFit: 'cover',
});

export const input = style({
  ...covering,
  width: '100%',
  paddingInline: space.m,
  border: 0,
  background: color.surface,
  // Smaller text would make iOS zoom in on focus.
  fontSize: 16,
  ':focus-visible': { outlineOffset: -2 },
});

export const note = style({
  ...flexRow,
  minHeight: 36,
  borderBottom: `1px solid ${color.line}`,
  padding: `${space.xs}px ${space.m}px`,
  color: color.muted,
  fontSize: fontSize.xs + 1,
});

export const problem = style([note, { background: ERROR_WASH, color: color.error }]);
