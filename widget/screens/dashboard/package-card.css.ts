import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { item } from '../../kit/dropdown.css';
import { input } from '../../kit/field.css';
import { figures } from '../../theme/base.css';
import { centring, flexColumn, flexRow } from '../../theme/layouts';
import { color, fontSize, radius, space, TOUCH_TARGET } from '../../theme/tokens';

const base = style({
  ...flexColumn,
  minWidth: 0,
  borderRadius: radius.panel,
  background: color.surface,
  scrollMargin: space.xl,
});

export const card = styleVariants({
  plain: [base, { boxShadow: '0 1px 3px rgb(0 0 0 / 0.1)' }],
  confirmed: [base, { boxShadow: `0 0 0 2px ${color.success}` }],
  highlighted: [base, { boxShadow: `0 0 0 2px ${color.accent}, 0 6px 20px rgb(0 0 0 / 0.12)` }],
});

export const picture = style({
  position: 'relative',
  ...centring,
  flex: 'none',
  aspectRatio: '16 / 10',
  overflow: 'hidden',
  borderRadius: `${radius.panel} ${radius.panel} 0 0`,
  background: color.wash,
});

export const placeholder = style({ width: 48, height: 48, color: color.control, strokeWidth: 1 });

export const chips = style({
  position: 'absolute',
  inset: space.m,
  ...flexColumn,
  alignItems: 'start',
  justifyContent: 'space-between',
});

const pill = style({
  maxWidth: '100%',
  padding: `${space.xs}px ${space.m}px`,
  borderRadius: space.l,
  fontSize: fontSize.xs,
  fontWeight: 500,
});

export const chip = styleVariants({
  origin: [pill, { background: 'rgb(255 255 255 / 0.94)' }],
  recent: [pill, { background: color.primary, color: color.onPrimary }],
});

export const body = style({ ...flexColumn, flex: 1, gap: space.s, padding: space.l });

export const nameRow = style({ display: 'flex', alignItems: 'start', gap: space.s });

export const name = style({ flex: 1, minWidth: 0, fontSize: fontSize.l, lineHeight: '24px' });

export const tool = style({ color: color.muted });

export const pencil = style([
  tool,
  {
    margin: -10,
    // The open menu would leave a sliver of it, to be hit by mistake.
    selectors: { [`${body}:has([aria-expanded="true"]) &`]: { visibility: 'hidden' } },
  },
]);

export const renameForm = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto auto',
  margin: `-10px -10px -10px -${space.s}px`,
});

export const nameField = style([
  input,
  { height: TOUCH_TARGET, paddingInline: space.s - 1, fontWeight: 600 },
]);

export const error = style({
  gridColumn: '1 / -1',
  padding: `${space.xs}px ${space.s}px ${space.s}px`,
  color: color.error,
  fontSize: fontSize.s,
});

export const totalRow = style({
  position: 'relative',
  ...flexRow,
  justifyContent: 'end',
  marginTop: 'auto',
  paddingTop: space.xs,
});

/** The menu opens over its own card, so that the end of the page never cuts it. */
globalStyle(`${totalRow} > div > ul`, { inset: 'auto 0 100% auto', width: 220 });

export const totalLabel = style({ flex: 1, color: color.muted, fontSize: fontSize.xs });

export const total = style([
  figures,
  { display: 'block', color: color.text, fontSize: fontSize.l + 2, fontWeight: 600 },
]);

export const moreButton = style({
  gap: space.xs,
  paddingInline: `${space.xs}px 0`,
  fontSize: fontSize.s,
});

export const dangerItem = style([item, { color: color.error }]);

export const actions = style({
  display: 'grid',
  gridAutoColumns: '1fr',
  gridAutoFlow: 'column',
  gap: space.s,
  marginTop: space.xs,
});
