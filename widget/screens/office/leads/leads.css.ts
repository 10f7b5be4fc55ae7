import { style } from '@vanilla-extract/css';
import { flexRow, wrapping } from '../../../theme/layouts';
import { space } from '../../../theme/tokens';
import { rowText } from '../page.css';

export const part = style([rowText, { display: 'grid', gap: space.xs, alignSelf: 'start' }]);

export const tags = style({ ...wrapping, gap: space.xs });

export const actions = style({
  ...flexRow,
  flex: '0 1 290px',
  justifyContent: 'end',
  gap: space.xs,
  marginLeft: 'auto',
});
