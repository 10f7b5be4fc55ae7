import { style } from '@vanilla-extract/css';
import * as group from './group-options.css';

export const row = style([group.row, { alignItems: 'center' }]);
