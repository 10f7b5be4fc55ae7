import { globalStyle, style } from '@vanilla-extract/css';
import { list as toastList } from '../../frame/toast-list.css';
import { scrolling } from '../../theme/base.css';
import { flexColumn, flexRow, oneColumn, wrappingSpread } from '../../theme/layouts';
import {
  color,
  COMPACT,
  fontSize,
  gutter,
  HOVER,
  PHONE,
  radius,
  space,
  TOUCH_TARGET,
} from '../../theme/tokens';

export const office = style({
  display: 'flex',
  flex: 1,
  minHeight: 0,
  '@container': { [COMPACT]: { flexDirection: 'column' } },
});

// At the top they would lie on the bar and on the title of the page or the panel.
globalStyle(`:has(${office}) ${toastList}`, { top: 'auto', bottom: space.xl });

export const sidebar = style({
  ...flexColumn,
  flex: 'none',
  gap: space.l,
  width: 232,
  padding: `${space.xl}px ${space.l}px`,
  overflowY: 'auto',
  borderRight: `1px solid ${color.line}`,
  '@container': {
    [COMPACT]: {
      gap: 0,
      width: 'auto',
      padding: 0,
      borderRight: 0,
      borderBottom: `1px solid ${color.line}`,
    },
  },
});

export const project = style({
  position: 'relative',
  '@container': { [COMPACT]: { maxWidth: 420, padding: `${space.s}px ${gutter} 0` } },
});

globalStyle(`${project} label`, {
  '@container': {
    [COMPACT]: { position: 'absolute', width: 1, overflow: 'hidden', clipPath: 'inset(50%)' },
  },
});

export const sections = style({
  display: 'grid',
  gap: space.m,
  '@container': {
    [COMPACT]: {
      display: 'flex',
      gap: space.xl,
      paddingInline: gutter,
      overflowX: 'auto',
      scrollbarWidth: 'none',
    },
  },
});

export const menuGroup = style({
  display: 'grid',
  '@container': { [COMPACT]: { display: 'flex', flex: 'none', gap: 'inherit' } },
});

export const menuHeading = style({
  padding: `0 ${space.m}px ${space.xs}px`,
  color: color.muted,
  fontSize: fontSize.xs - 1,
  fontWeight: 600,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
  '@container': { [COMPACT]: { display: 'none' } },
});

const CURRENT = '&[aria-current="page"]';

export const section = style({
  ...flexRow,
  flex: 'none',
  gap: space.m,
  minHeight: TOUCH_TARGET,
  paddingInline: space.m,
  borderRadius: radius.control,
  color: color.muted,
  textDecoration: 'none',
  ':focus-visible': { outlineOffset: -2 },
  selectors: { [CURRENT]: { background: color.tint, color: color.text, fontWeight: 600 } },
  // With a mouse, the whole menu then fits a laptop's window.
  '@media': { [HOVER]: { minHeight: 34, ':hover': { color: color.text } } },
  '@container': {
    [COMPACT]: {
      minHeight: TOUCH_TARGET,
      paddingInline: 0,
      borderBlock: '2px solid transparent',
      borderRadius: 0,
      selectors: { [CURRENT]: { borderBottomColor: color.accent, background: 'none' } },
    },
  },
});

export const sectionIcon = style({
  selectors: { '[aria-current="page"] > &': { color: color.accent } },
  '@container': { [COMPACT]: { display: 'none' } },
});

export const main = style([
  scrolling,
  {
    minWidth: 0,
    padding: `${space.xxl}px ${gutter} ${space.huge}px`,
    background: color.tint,
    scrollPaddingBlock: 96,
    '@container': { [PHONE]: { paddingTop: space.l + space.xs } },
  },
]);

export const page = style({
  ...oneColumn,
  gap: space.l + space.xs,
  maxWidth: 1200,
  margin: '0 auto',
  '@container': { [PHONE]: { gap: space.l } },
});

export const header = style({ ...wrappingSpread, gap: `${space.m}px ${space.xl}px` });

export const title = style({
  fontSize: fontSize.xxl - 2,
  letterSpacing: '-0.02em',
  lineHeight: 1.2,
  '@container': { [PHONE]: { fontSize: fontSize.xl } },
});

export const lead = style({ maxWidth: 900, marginTop: space.xs, color: color.muted });
