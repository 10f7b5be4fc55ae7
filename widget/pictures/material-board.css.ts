import { style } from '@vanilla-extract/css';
import { oneLine } from '../theme/base.css';
import { covering, flexColumn } from '../theme/layouts';
import { color, FADE, fontSize, radius, space } from '../theme/tokens';

const SMALL = 'board (max-width: 560px)';

export const board = style({
  ...covering,
  container: 'board / inline-size',
  background: color.tint,
});

export const rows = style({
  ...flexColumn,
  gap: space.l,
  height: '100%',
  padding: '7% 6%',
  '@container': { [SMALL]: { gap: space.s, padding: space.m } },
});

export const row = style({
  display: 'flex',
  flex: 2,
  gap: 'inherit',
  minHeight: 0,
  ':first-child': { flex: 3 },
});

export const sample = style({
  ...flexColumn,
  flex: 2,
  minWidth: 0,
  overflow: 'hidden',
  borderRadius: radius.control,
  background: color.surface,
  boxShadow: '0 1px 2px rgb(0 0 0 / 0.1), 0 6px 16px rgb(0 0 0 / 0.08)',
  selectors: { [`${row}:first-child > &:first-child`]: { flex: 3 } },
});

export const swatch = style({ flex: 1, borderRadius: 0, transition: `background ${FADE}` });

export const caption = style({
  display: 'grid',
  padding: `${space.s}px ${space.m}px`,
  fontSize: fontSize.s,
  '@container': { [SMALL]: { padding: `2px ${space.s}px`, fontSize: fontSize.xs } },
});

export const group = style([oneLine, { color: color.muted, fontSize: fontSize.xs }]);

export const material = style([
  oneLine,
  { fontWeight: 500, '@container': { [SMALL]: { display: 'none' } } },
]);

export const empty = style({ margin: 'auto', color: color.muted, fontSize: fontSize.xl });
