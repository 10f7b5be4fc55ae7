import { style } from '@vanilla-extract/css';
import { space } from '../../../theme/tokens';
import { rowText } from '../page.css';

export const part = style([rowText, { display: 'grid', gap: space.xs, alignSelf: 'start' }]);

export const tags = style({ display: 'flex', flexWrap: 'wrap', gap: space.xs });

export const actions = style({
  display: 'flex',
  flex: '0 1 290px',
  alignItems: 'center',
  justifyContent: 'end',
  gap: space.xs,
  marginLeft: 'auto',
});
