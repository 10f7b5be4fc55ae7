import { style } from '@vanilla-extract/css';
import { flexColumn } from '../../theme/layouts';
import { space } from '../../theme/tokens';

export const opener = style({ marginRight: space.l, verticalAlign: 'top' });

export const body = style({
  ...flexColumn,
  flex: 1,
  minHeight: 0,
  padding: `${space.xs}px ${space.l}px ${space.s}px`,
  overflowY: 'auto',
});

export const unboxed = style({ display: 'contents' });
