import { style, styleVariants } from '@vanilla-extract/css';
import { fadeIn } from '../theme/base.css';
import { covering, filling } from '../theme/layouts';
import { FADE } from '../theme/tokens';

export const stack = style(covering);

export const loading = style({ opacity: 0 });

export const fading = style({ animation: `${fadeIn} ${FADE} ease-out` });

const layer = style({ position: 'absolute', ...filling });

export const fit = styleVariants({
  cover: [layer, { objectFit: 'cover' }],
  contain: [layer, { objectFit: 'contain' }],
});
