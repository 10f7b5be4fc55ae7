import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { filling, oneColumn, spreadRow } from '../theme/layouts';
import { color, FADE, fontSize, radius, shadow, space, TINY_WINDOW } from '../theme/tokens';

/** Dialogs are in the top layer, so the window's width decides, not the element's. */
export const SMALL_WINDOW = '(max-width: 767.98px)';

const base = style({
  flexDirection: 'column',
  padding: 0,
  border: 0,
  borderRadius: radius.panel,
  background: color.surface,
  color: 'inherit',
  boxShadow: shadow,
  overflow: 'hidden',
  animation: `${fadeIn} ${FADE}`,
  selectors: { '&[open]': { display: 'flex' } },
  '@media': {
    [TINY_WINDOW]: { overflowY: 'auto', selectors: { '&[open]': { display: 'block' } } },
  },
});

globalStyle(`${base}::backdrop`, { background: 'rgb(20 22 21 / 0.5)' });

const fullScreen = { ...filling, maxWidth: 'none', maxHeight: 'none', borderRadius: 0 };

export const dialog = styleVariants({
  small: [base, { width: 460, maxWidth: `calc(100% - ${space.xxl}px)` }],
  reading: [base, { width: 720, height: 820, '@media': { [SMALL_WINDOW]: fullScreen } }],
  large: [base, { width: 1360, height: 920, '@media': { [SMALL_WINDOW]: fullScreen } }],
});

export const header = style({
  ...spreadRow,
  flex: 'none',
  gap: space.m,
  padding: `${space.s}px ${space.s}px ${space.s}px ${space.xl}px`,
  '@media': { [SMALL_WINDOW]: { paddingLeft: space.l } },
});

export const title = style({ minWidth: 0, fontSize: fontSize.l });

export const body = style({
  ...oneColumn,
  gap: space.l,
  padding: `${space.xs}px ${space.xl}px ${space.xl}px`,
  overflowY: 'auto',
  '@media': { [SMALL_WINDOW]: { paddingInline: space.l } },
});
