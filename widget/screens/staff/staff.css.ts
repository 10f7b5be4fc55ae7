import { style } from '@vanilla-extract/css';
import { input } from '../../kit/field.css';
import { flexRow, mutedText, spreadRow } from '../../theme/layouts';
import { color, fontSize, gutter, LOW, PHONE, space, TOUCH_TARGET } from '../../theme/tokens';

export const bar = style({
  ...flexRow,
  flex: 'none',
  gap: space.s,
  minHeight: 36,
  padding: `${space.xs}px ${gutter}`,
  background: color.warningWash,
  fontSize: fontSize.s,
  '@container': { [PHONE]: { fontSize: fontSize.xs }, [LOW]: { minHeight: 0 } },
});

export const notice = style({ flex: 1, minWidth: 0 });

export const stop = style({ marginBlock: -space.s, color: color.text });

export const switchRow = style({ ...spreadRow, gap: space.m });

export const toggle = style({ ...flexRow, gap: space.s, minHeight: TOUCH_TARGET, ...mutedText });

export const track = style({
  width: 34,
  height: 20,
  padding: 3,
  borderRadius: 10,
  background: color.field,
  transition: 'background 0.15s',
  '::before': {
    content: '""',
    display: 'block',
    width: 14,
    height: 14,
    borderRadius: '50%',
    background: color.surface,
    transition: 'translate 0.15s',
  },
  forcedColorAdjust: 'none',
  selectors: {
    '[aria-checked="true"] > &': { background: color.accent },
    '[aria-checked="true"] > &::before': { translate: '14px' },
  },
  '@media': { '(forced-colors: active)': { outline: '1px solid CanvasText' } },
});

export const textarea = style([input, { height: 96, paddingBlock: space.s, resize: 'vertical' }]);

export const rivals = style({
  display: 'grid',
  gap: space.s,
  marginBottom: space.m,
  padding: space.m,
  background: color.warningWash,
  fontSize: fontSize.s,
});

export const rival = style({
  justifyContent: 'start',
  height: 'auto',
  paddingBlock: space.s,
  textAlign: 'start',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
});
