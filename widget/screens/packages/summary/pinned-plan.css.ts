import { style } from '@vanilla-extract/css';
import { flexRow } from '../../../theme/layouts';
import { color, radius, space } from '../../../theme/tokens';

export const plan = style({
  position: 'relative',
  aspectRatio: '1',
  border: `1px solid ${color.line}`,
  borderRadius: radius.control,
  breakInside: 'avoid',
});

export const row = style({
  ...flexRow,
  gap: space.m,
  paddingBlock: space.m,
  breakInside: 'avoid',
  selectors: { '& + &': { borderTop: `1px solid ${color.line}` } },
});

export const words = style({ minWidth: 0, overflowWrap: 'anywhere' });
