import { style, styleVariants } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { FADE } from '../theme/tokens';

export const stack = style({ position: 'absolute', inset: 0 });

export const loading = style({ opacity: 0 });

export const fading = style({ animation: `${fadeIn} ${FADE} ease-out` });

const layer = style({ position: 'absolute', width: '100%', height: '100%' });

export const fit = styleVariants({
  cover: [layer, { objectFit: 'cover' }],
  contain: [layer, { objectFit: 'contain' }],
});
