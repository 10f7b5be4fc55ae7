import { keyframes, style } from '@vanilla-extract/css';
import { fadeIn, figures } from '../theme/base.css';
import { centring, circle, covering, mutedText } from '../theme/layouts';
import { color, FADE } from '../theme/tokens';

export const cover = style({
  ...covering,
  ...centring,
  pointerEvents: 'none',
  // A wait too short to notice shows nothing at all.
  animation: `${fadeIn} ${FADE} 0.25s backwards`,
});

export const dial = style([
  figures,
  {
    position: 'relative',
    ...circle,
    width: 64,
    height: 64,
    background: color.surface,
    ...mutedText,
    '::before': {
      content: '""',
      position: 'absolute',
      inset: 3,
      border: `2px solid ${color.line}`,
      borderTopColor: color.accent,
      borderRadius: '50%',
      animation: `${keyframes({ to: { rotate: '1turn' } })} 0.9s linear infinite`,
    },
  },
]);
