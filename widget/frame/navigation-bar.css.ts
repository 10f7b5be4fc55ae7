import { style } from '@vanilla-extract/css';
import { oneLine } from '../theme/base.css';
import { flexRow } from '../theme/layouts';
import { color, COMPACT, fontSize, gutter, LOW, PHONE, space } from '../theme/tokens';

export const bar = style({
  position: 'relative',
  ...flexRow,
  flex: 'none',
  gap: space.xl,
  height: 56,
  paddingLeft: gutter,
  paddingRight: `calc(${gutter} - ${space.s}px)`,
  borderBottom: `1px solid ${color.line}`,
  '@container': {
    [COMPACT]: { gap: space.s },
    [PHONE]: { gap: space.s, height: 48, paddingRight: space.xs },
    [LOW]: { height: 44 },
  },
});

export const logo = style({
  flex: 'none',
  // Fixed, or what follows would move when the picture arrives.
  width: 160,
  height: 28,
  objectFit: 'contain',
  objectPosition: 'left',
  '@container': { [COMPACT]: { width: 140 }, [PHONE]: { width: 'min(30%, 120px)', height: 22 } },
});

export const name = style([
  oneLine,
  {
    maxWidth: '28%',
    color: color.accent,
    fontSize: fontSize.l,
    fontWeight: 700,
    letterSpacing: '-0.01em',
    selectors: { '&:has(+ :empty)': { maxWidth: 'none' } },
    '@container': { [PHONE]: { flex: '0 10 auto', fontSize: fontSize.m } },
  },
]);

export const place = style({
  ...flexRow,
  flex: '1 3 auto',
  minWidth: 'min(26%, 240px)',
  color: color.muted,
  ':empty': { minWidth: 0 },
  '@container': {
    [PHONE]: {
      flex: 'none',
      maxWidth: '40%',
      minWidth: 0,
      marginRight: 'auto',
      fontSize: fontSize.s,
    },
  },
});

/** Whatever else is cut, this is not. */
export const apartment = style([oneLine, { flex: 'none', maxWidth: '100%' }]);

export const project = style({ flexShrink: 4 });

export const items = style({ ...flexRow, minWidth: 0, color: color.muted });

export const item = style({ flex: 'none' });

/** For what a tablet has no room for. */
export const roomy = style({ '@container': { [COMPACT]: { display: 'none' } } });

export const menu = style({ marginLeft: 'auto' });

function menuIn(narrow: string): { items: string; menu: string } {
  return {
    items: style({ '@container': { [narrow]: { display: 'none' } } }),
    menu: style({ display: 'none', '@container': { [narrow]: { display: 'flex' } } }),
  };
}

/** Where a logged-in user's items do not fit, the menu has them. Staff have more. */
export const crowding = { user: menuIn(COMPACT), staff: menuIn('designer (max-width: 1259.98px)') };
