import { style, styleVariants } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { flexRow } from '../theme/layouts';
import { color, FADE, radius, shadow, space } from '../theme/tokens';

export const list = style({
  position: 'fixed',
  inset: `${space.l}px ${space.l}px auto`,
  zIndex: 10,
  display: 'grid',
  justifyItems: 'center',
  gap: space.s,
  width: 'auto',
  margin: 0,
  padding: 0,
  border: 0,
  overflow: 'visible',
  background: 'none',
  pointerEvents: 'none',
});

const base = style({
  ...flexRow,
  gap: space.s,
  maxWidth: 480,
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
  boxShadow: shadow,
  color: color.surface,
  fontWeight: 500,
  animation: `${fadeIn} ${FADE}`,
});

export const toast = styleVariants({
  success: [base, { background: color.success }],
  warning: [base, { background: color.warning }],
  error: [base, { background: color.error }],
});
