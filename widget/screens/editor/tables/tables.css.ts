import { style, styleVariants } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../../kit/dialog.css';
import { figures, muted, oneLine } from '../../../theme/base.css';
import { flexColumn, wrapping, wrappingRow } from '../../../theme/layouts';
import { color, fontSize, radius, space } from '../../../theme/tokens';

const LINE = `1px solid ${color.line}`;
const margins = {
  paddingInline: space.xl,
  '@media': { [SMALL_WINDOW]: { paddingInline: space.l } },
};

export const content = style({
  ...margins,
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  gap: space.m,
  minHeight: 0,
  paddingBottom: space.l,
  overflowY: 'auto',
});

export const questions = style({ ...wrapping, gap: space.m });

const box = style({
  display: 'grid',
  alignContent: 'start',
  gap: space.s,
  flex: '1 1 280px',
  minWidth: 0,
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
  overflowWrap: 'anywhere',
});

export const question = styleVariants({
  plain: [box, { background: color.wash }],
  open: [box, { background: color.warningWash }],
});

export const choices = style({ ...wrapping, gap: `${space.m}px ${space.l}px` });

/** It takes what is left, and gives way to a list of problems. */
export const sheet = style({ ...flexColumn, flex: '1 0 340px', minHeight: 0 });

export const sheetBar = style({ ...wrappingRow, columnGap: space.m, fontSize: fontSize.s });

export const count = style([muted, { marginLeft: 'auto' }]);

export const later = style({ display: 'inline-flex', alignItems: 'center', gap: space.s });

export const scroller = style({
  position: 'relative',
  flex: '1 1 0',
  overflow: 'auto',
  border: LINE,
  borderRadius: radius.control,
});

export const table = style({ minWidth: '100%', borderSpacing: 0, fontSize: fontSize.s });

export const head = style({
  position: 'sticky',
  top: 0,
  padding: space.xs,
  borderBottom: LINE,
  background: color.surface,
  textAlign: 'start',
});

const select = style({
  selectors: { '&&': { display: 'flex', justifyContent: 'space-between' } },
});

export const role = styleVariants({
  taken: [
    select,
    { background: color.tint, boxShadow: `inset 0 0 0 1px ${color.field}`, fontWeight: 600 },
  ],
  left: [
    select,
    { boxShadow: `inset 0 0 0 1px ${color.line}`, color: color.muted, fontWeight: 400 },
  ],
});

export const row = style({
  selectors: {
    '&[data-kind=header]': { background: color.wash, fontWeight: 600 },
    '&[data-kind=heading], &[data-kind=building]': { fontWeight: 600 },
    '&[data-kind=title], &[data-kind=note], &[data-kind=total]': { color: color.muted },
  },
});

export const wide = style({ padding: `6px ${space.m}px`, borderBottom: LINE });

export const cell = style([
  wide,
  oneLine,
  { maxWidth: 240, selectors: { '&[data-left=true]': { color: color.muted } } },
]);

export const number = style([
  wide,
  figures,
  { width: 1, color: color.muted, fontSize: fontSize.xs, fontWeight: 400, textAlign: 'start' },
]);

export const footer = style({
  ...margins,
  display: 'flex',
  flex: 'none',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space.m,
  paddingBlock: space.m,
  borderTop: LINE,
});

export const outcome = style({ flex: '1 1 280px', minWidth: 0 });

export const actions = style({
  ...wrapping,
  justifyContent: 'end',
  gap: space.s,
  marginLeft: 'auto',
});
