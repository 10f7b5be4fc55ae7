import { style } from '@vanilla-extract/css';
import { scrolling } from '../../theme/base.css';
import { flexColumn } from '../../theme/layouts';
import { color, fontSize, gutter, LOW, space, STACKED, TINY } from '../../theme/tokens';

export const screen = style({
  display: 'grid',
  flex: 1,
  minHeight: 0,
  gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) clamp(340px, 32%, 500px)',
  '@container': {
    [STACKED]: { gridTemplate: 'minmax(0, min(62.5cqw, 50cqh - 120px)) minmax(0, 1fr) / 100%' },
    [LOW]: { gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr)' },
    [TINY]: { gridTemplate: '50cqw auto / 100%' },
  },
});

export const side = style({ position: 'relative', ...flexColumn });

/** Beside a notice, the groups then have no height to spare for a heading that stays. */
const SHORT = 'designer (max-height: 620px)';

export const groups = style([
  scrolling,
  {
    paddingInline: gutter,
    // Just the heading that stays, since a notice may leave little more than one card's height.
    scrollPaddingTop: space.xxl + 2,
    selectors: { '&[inert]': { opacity: 0.3 } },
    '@container': { [SHORT]: { scrollPaddingTop: 0 } },
  },
]);

/** It stays in view over its groups, so that a long room tells where the buyer is. */
export const heading = style({
  position: 'sticky',
  top: 0,
  zIndex: 2,
  marginInline: `calc(-1 * ${gutter})`,
  padding: `${space.s}px ${gutter}`,
  background: color.wash,
  color: color.muted,
  fontSize: fontSize.xs,
  letterSpacing: '0.08em',
  textTransform: 'uppercase',
  '@container': { [SHORT]: { position: 'static' } },
});

/** Under the details panel it keeps its place and its scroll position. */
export const covered = style({ visibility: 'hidden' });

export const empty = style({ paddingBlock: space.xl, color: color.muted });
