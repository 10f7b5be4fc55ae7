import { style } from '@vanilla-extract/css';
import { body } from '../../kit/dialog.css';
import { centredColumn, filling } from '../../theme/layouts';
import { color, radius, space } from '../../theme/tokens';

export const content = style([body, { flex: 1, gridTemplateRows: 'auto minmax(200px, 1fr) auto' }]);

export const fields = style({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  alignItems: 'end',
  gap: space.m,
});

export const stage = style({
  position: 'relative',
  display: 'flex',
  overflow: 'hidden',
  border: `1px solid ${color.line}`,
  borderRadius: radius.panel,
});

export const hint = style({
  ...centredColumn,
  flex: 1,
  placeContent: 'center',
  gap: space.m,
  padding: space.xl,
  background: color.wash,
  color: color.muted,
});

export const plan = style({ ...filling, padding: space.m, objectFit: 'contain' });
