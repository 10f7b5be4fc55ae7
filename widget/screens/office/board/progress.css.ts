import { style, styleVariants } from '@vanilla-extract/css';
import { figures } from '../../../theme/base.css';
import { flexRow, mutedText, wrapping } from '../../../theme/layouts';
import { color, HOVER, PHONE, radius, space, TOUCH_TARGET } from '../../../theme/tokens';

export const DESIGNING = '#d9a036';

export const bar = style({
  display: 'flex',
  gap: 2,
  marginTop: space.xs,
  overflow: 'hidden',
  borderRadius: 5,
});

export const fill = styleVariants(
  {
    confirmed: color.success,
    designing: DESIGNING,
    invited: '#5686b5',
    'not-invited': color.field,
    overdue: color.error,
    unsold: color.line,
  },
  (background) => ({
    flex: 'none',
    width: 10,
    height: 10,
    background,
    forcedColorAdjust: 'none',
    selectors: { [`${bar} > &`]: { width: 3 }, 'button > &': { borderRadius: '50%' } },
  }),
);

export const legend = style({
  ...wrapping,
  margin: `${-space.s}px ${-space.s}px ${-space.m}px`,
  '@container': { [PHONE]: { display: 'grid', gridTemplateColumns: 'auto auto' } },
});

export const entry = style({
  ...flexRow,
  gap: space.xs + 2,
  minHeight: TOUCH_TARGET,
  paddingInline: space.s,
  borderRadius: radius.control,
  ...mutedText,
  textAlign: 'left',
  selectors: {
    '&[aria-pressed="true"]': {
      background: color.tint,
      boxShadow: `inset 0 0 0 1px ${color.accent}`,
      color: color.text,
    },
  },
  '@media': { [HOVER]: { ':hover': { background: color.wash } } },
});

export const count = style([figures, { color: color.text, fontWeight: 600 }]);
