import { style, styleVariants } from '@vanilla-extract/css';
import { input } from '../../kit/field.css';
import { baselineSpread, flexRow, oneColumn, wrapping, wrappingSpread } from '../../theme/layouts';
import { color, fontSize, HOVER, radius, space, TOUCH_TARGET } from '../../theme/tokens';

const grid = { ...oneColumn } as const;

export const stack = style({ ...grid, alignContent: 'start', gap: space.l });

export const tight = style({ ...grid, gap: space.s });

export const reading = style([
  stack,
  { padding: `${space.xs}px ${space.xl}px ${space.xl}px`, overflowY: 'auto' },
]);

export const narrow = style([stack, { maxWidth: 760 }]);

export const spread = style({ ...wrappingSpread, gap: `${space.s}px ${space.l}px` });

export const buttons = style({ ...wrapping, gap: space.s });

export const strong = style({ fontWeight: 600 });

export const start = style({ justifySelf: 'start' });

export const words = style({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' });

const bubble = style([tight, { padding: space.l, borderRadius: radius.control }]);

export const entry = styleVariants({
  buyer: [bubble, { marginLeft: space.xl, background: color.wash }],
  staff: [bubble, { marginRight: space.xl, boxShadow: `inset 0 0 0 1px ${color.line}` }],
  note: [bubble, { marginRight: space.xl, background: color.warningWash }],
  offer: [bubble, { gap: space.m, boxShadow: `inset 0 0 0 1px ${color.accent}` }],
  event: [tight, { paddingInline: space.l }],
});

export const priced = style({ ...baselineSpread, gap: space.l, overflowWrap: 'anywhere' });

export const photo = style({
  display: 'block',
  width: 160,
  height: 120,
  borderRadius: radius.control,
  background: color.line,
  objectFit: 'cover',
});

export const files = style({ ...wrapping, alignItems: 'end', columnGap: space.l });

export const file = style({ minWidth: 0, maxWidth: '100%' });

export const textarea = style([input, { height: 112, paddingBlock: space.s, resize: 'vertical' }]);

export const problem = style({
  color: color.error,
  fontSize: fontSize.s,
  ':empty': { display: 'none' },
});

export const inRoom = style([
  tight,
  { paddingBlock: space.l, borderTop: `1px solid ${color.line}`, fontSize: fontSize.s },
]);

export const inGroup = style([tight, { paddingBottom: space.m, ':empty': { display: 'none' } }]);

export const section = style([tight, { marginBlock: space.l }]);

export const heading = style({ fontSize: fontSize.l });

export const row = style({
  ...flexRow,
  gap: space.m,
  width: '100%',
  minHeight: TOUCH_TARGET,
  padding: space.m,
  border: `1px solid ${color.line}`,
  borderRadius: radius.control,
  background: color.surface,
  color: 'inherit',
  font: 'inherit',
  textAlign: 'start',
  textDecoration: 'none',
  cursor: 'pointer',
  '@media': { [HOVER]: { ':hover': { borderColor: color.field } } },
});

export const rowText = style({ display: 'grid', flex: 1, minWidth: 0, overflowWrap: 'anywhere' });

export const line = style([
  tight,
  {
    gap: space.m,
    margin: 0,
    padding: space.l,
    border: `1px solid ${color.line}`,
    borderRadius: radius.control,
  },
]);

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(220px, 100%), 1fr))',
  alignItems: 'start',
  gap: space.m,
});
