import { style } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { baselineSpread, flexColumn, flexRow } from '../theme/layouts';
import { color, FADE, fontSize, gutter, radius, shadow, space, TINY } from '../theme/tokens';

export const card = style({
  ...flexColumn,
  maxHeight: 'max(22cqh, 76px)',
  paddingLeft: gutter,
  background: color.tint,
  fontSize: fontSize.s,
  animation: `${fadeIn} ${FADE}`,
  '@container': { [TINY]: { maxHeight: 'none' } },
});

/** Where the picture is large enough to spare its ceiling. */
export const overPicture = style({
  '@container': {
    'designer (min-width: 1200px)': {
      position: 'absolute',
      top: space.m,
      left: `calc(${gutter} + ${space.m}px)`,
      width: 500,
      maxHeight: '70%',
      padding: `0 0 0 ${space.l}px`,
      borderRadius: radius.panel,
      background: color.surface,
      boxShadow: shadow,
    },
  },
});

/** Undo is up here, where no length of list can push it out of sight. */
export const header = style({ ...flexRow, flex: 'none', gap: space.s, paddingRight: space.xs });

export const heading = style({ marginRight: 'auto', fontWeight: 600, lineHeight: 1.25 });

export const undo = style({ flex: 'none', fontWeight: 600 });

export const content = style({
  display: 'grid',
  justifyItems: 'start',
  gap: space.xs,
  padding: `0 ${space.l}px ${space.m}px 0`,
  overflowY: 'auto',
  ':empty': { display: 'none' },
  ':focus-visible': { outlineOffset: -2 },
});

export const line = style({ ...baselineSpread, gap: space.m, width: '100%' });

export const action = style({
  minHeight: 32,
  fontWeight: 600,
  justifyContent: 'start',
  textAlign: 'left',
});
