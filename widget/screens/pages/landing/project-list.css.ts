import { style } from '@vanilla-extract/css';
import { centring, circle, raised } from '../../../theme/layouts';
import { color, FADE, fontSize, HOVER, shadow, space, TOUCH_TARGET } from '../../../theme/tokens';
import { notice as plainNotice } from '../../dashboard/dashboard.css';

export const title = style({ fontSize: fontSize.l });

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 280px), 1fr))',
  gap: space.xl,
});

export const card = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateRows: 'auto 1fr',
  alignItems: 'center',
  height: '100%',
  overflow: 'hidden',
  ...raised,
  textDecoration: 'none',
  transition: `box-shadow ${FADE}`,
  '@media': { [HOVER]: { ':hover': { boxShadow: shadow } } },
});

export const picture = style({
  position: 'relative',
  ...centring,
  gridColumn: 'span 2',
  aspectRatio: '8 / 5',
  overflow: 'hidden',
  background: color.secondary,
});

export const placeholder = style({ width: 56, height: 56, color: color.muted, strokeWidth: 1 });

export const words = style({ padding: `${space.l}px ${space.l + space.xs}px` });

export const name = style({ fontSize: fontSize.xl, letterSpacing: '-0.01em' });

export const arrow = style({
  ...circle,
  width: TOUCH_TARGET,
  height: TOUCH_TARGET,
  marginRight: space.l + space.xs,
  background: color.primary,
  color: color.onPrimary,
});

export const notice = style([plainNotice, { alignContent: 'center' }]);
