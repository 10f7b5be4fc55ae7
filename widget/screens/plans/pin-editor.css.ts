import { style } from '@vanilla-extract/css';
import { bar } from '../../frame/total-bar.css';
import { input } from '../../kit/field.css';
import { flexRow, mutedText } from '../../theme/layouts';
import { color, fontSize, space, TOUCH_TARGET } from '../../theme/tokens';
import { aside, panel } from './plan-panel.css';

export const editor = style([panel, { borderTop: `1px solid ${color.line}` }]);

export const side = style([aside, { gap: space.s, gridTemplateColumns: 'minmax(0, 1fr)' }]);

export const hint = style({ fontSize: fontSize.s, fontWeight: 500 });

export const rows = style({ display: 'grid', gap: space.s });

export const row = style({ ...flexRow, gap: space.xs, minWidth: 0 });

export const note = style([input, { minWidth: 0, height: TOUCH_TARGET, marginLeft: space.s }]);

export const remark = style(mutedText);

export const keys = style([remark, { '@media': { '(hover: none)': { display: 'none' } } }]);

export const foot = style([bar, { flexWrap: 'nowrap' }]);
