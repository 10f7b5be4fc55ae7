import { style } from '@vanilla-extract/css';
import { flexColumn } from '../theme/layouts';
import { gutter, LOW, space } from '../theme/tokens';

export const toolbar = style({
  display: 'grid',
  flex: 'none',
  gridTemplateColumns: 'minmax(0, 1fr) fit-content(40%)',
  alignItems: 'center',
  gap: space.xl,
  padding: `${space.s}px ${gutter}`,
  '@container': { [LOW]: { paddingBlock: 2 } },
});

export const screen = style({ position: 'relative', ...flexColumn, flex: 1, minHeight: 0 });

export const lock = style({ display: 'contents' });
