import { style } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { flexRow } from '../theme/layouts';
import { color, HOVER, PHONE, radius, shadow, space, TOUCH_TARGET } from '../theme/tokens';

export const holder = style({
  position: 'relative',
  display: 'flex',
  minWidth: 0,
  // On a phone the list spans the bar that the button is in.
  '@container': { [PHONE]: { position: 'static' } },
});

export const list = style({
  position: 'absolute',
  top: '100%',
  right: 0,
  zIndex: 5,
  width: 380,
  maxHeight: '50vh',
  marginTop: space.xs,
  padding: space.s,
  overflowY: 'auto',
  borderRadius: radius.panel,
  background: color.surface,
  boxShadow: shadow,
  animation: `${fadeIn} 0.15s`,
  // Any narrower, it would leave slivers of the buttons beneath it to be hit by mistake.
  '@container': { [PHONE]: { width: 'auto', left: 0, margin: 0, padding: 0, borderRadius: 0 } },
});

export const item = style({
  ...flexRow,
  gap: space.m,
  width: '100%',
  minHeight: TOUCH_TARGET,
  padding: `${space.s}px ${space.m}px`,
  borderRadius: radius.control,
  textAlign: 'left',
  textDecoration: 'none',
  ':focus-visible': { outlineOffset: -2 },
  selectors: { '&[aria-current="true"]': { background: color.tint } },
  '@media': { [HOVER]: { ':hover': { background: color.wash } } },
});
