import { style } from '@vanilla-extract/css';
import { input } from '../../../kit/field.css';
import { figures } from '../../../theme/base.css';
import { flexColumn, flexRow, oneColumn, wrapping, wrappingSpread } from '../../../theme/layouts';
import { color, fontSize, gutter, HOVER, PHONE, space, TOUCH_TARGET } from '../../../theme/tokens';

export const page = style({ maxWidth: 1280, marginInline: 'auto' });

export const header = style({
  ...wrapping,
  alignItems: 'end',
  justifyContent: 'space-between',
  gap: space.l,
  paddingBottom: space.xl,
  borderBottom: `1px solid ${color.line}`,
  '@container': { [PHONE]: { paddingBottom: 0, border: 0 } },
});

export const subtitle = style({ color: color.muted });

export const controls = style({
  ...wrapping,
  alignItems: 'end',
  gap: space.m,
  ':empty': { display: 'none' },
});

export const content = style({ position: 'relative', ...oneColumn, minHeight: 320 });

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'clamp(190px, 18cqw, 240px) minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space.l}px clamp(${space.xl}px, 4cqw, 56px)`,
  paddingTop: space.xl,
  '@container': {
    [PHONE]: { gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start', paddingTop: space.l },
  },
});

export const side = style({
  position: 'sticky',
  top: 0,
  ...oneColumn,
  gap: space.l,
  // Less the navigation bar and the margins, so that its own end can be scrolled to.
  maxHeight: 'calc(100cqh - 120px)',
  margin: -space.xs,
  padding: space.xs,
  overflowY: 'auto',
  '@container': {
    [PHONE]: { position: 'static', gap: space.m, maxHeight: 'none', overflowY: 'visible' },
  },
});

export const index = style({
  ...flexColumn,
  paddingTop: space.m,
  borderTop: `1px solid ${color.line}`,
  '@container': {
    [PHONE]: {
      flexDirection: 'row',
      gap: space.s,
      marginInline: `calc(-1 * ${gutter})`,
      padding: `${space.xs}px ${gutter}`,
      border: 0,
      overflowX: 'auto',
    },
  },
});

const row = style({
  ...flexRow,
  gap: space.m,
  minHeight: TOUCH_TARGET,
  fontSize: fontSize.s,
  textAlign: 'left',
  cursor: 'pointer',
  '@media': { [HOVER]: { minHeight: 34 } },
});

export const indexItem = style([
  row,
  {
    flex: 'none',
    justifyContent: 'space-between',
    '@media': { [HOVER]: { ':hover': { color: color.accent } } },
    '@container': {
      [PHONE]: {
        gap: space.s,
        paddingInline: space.l,
        borderRadius: TOUCH_TARGET,
        background: color.wash,
      },
    },
  },
]);

export const count = style([figures, { color: color.muted, fontSize: fontSize.xs }]);

export const filter = style({ ...oneColumn, gap: space.s, minWidth: 0, border: 0 });

export const filterHeader = style({ ...wrappingSpread, minHeight: TOUCH_TARGET });

export const filterTitle = style({ fontWeight: 600 });

export const search = style([
  input,
  { height: TOUCH_TARGET, paddingRight: 40, '::placeholder': { color: color.muted } },
]);

export const choice = style([row]);

export const choiceName = style({ flex: 1, minWidth: 0 });

export const checkbox = style({ flex: 'none', width: 18, height: 18, accentColor: color.accent });

export const sections = style({ ...oneColumn, gap: space.huge });

export const category = style({
  marginBlock: `${space.xs}px ${space.l}px`,
  fontSize: fontSize.xl,
  letterSpacing: '-0.01em',
  scrollMarginTop: space.xl,
  '@container': { [PHONE]: { fontSize: fontSize.l } },
});

export const cards = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  gap: `${space.xxl}px ${space.xl}px`,
  '@container': {
    [PHONE]: {
      gridTemplateColumns: 'repeat(auto-fill, minmax(136px, 1fr))',
      gap: `${space.xl}px ${space.m}px`,
    },
  },
});
