import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens';

export const opener = style({ marginRight: space.l, verticalAlign: 'top' });

export const body = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minHeight: 0,
  padding: `${space.xs}px ${space.l}px ${space.s}px`,
  overflowY: 'auto',
});

export const unboxed = style({ display: 'contents' });
