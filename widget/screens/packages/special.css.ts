import { style } from '@vanilla-extract/css';
import { figures, oneLine } from '../../theme/base.css';
import { flexRow } from '../../theme/layouts';
import { color, fontSize, radius, space, TOUCH_TARGET } from '../../theme/tokens';

export const card = style({
  gridColumn: '1 / -1',
  padding: `${space.m}px ${space.m}px ${space.xs}px`,
  border: `1px solid ${color.control}`,
  borderRadius: radius.control,
  selectors: {
    '&:has(:checked)': { borderColor: color.accent, boxShadow: `0 0 0 1px ${color.accent}` },
  },
});

export const warning = style({
  ...flexRow,
  gap: space.s,
  color: color.warning,
  fontSize: fontSize.xs + 1,
  fontWeight: 500,
});

export const option = style({
  ...flexRow,
  gap: space.s,
  minHeight: TOUCH_TARGET,
  cursor: 'pointer',
});

export const radio = style({ flex: 'none', width: 20, height: 20, accentColor: color.accent });

export const label = style({ flex: 1, minWidth: 0, fontWeight: 600 });

export const price = style([figures, { fontSize: fontSize.s, fontWeight: 600 }]);

export const description = style({
  marginBottom: space.s,
  fontSize: fontSize.s,
  whiteSpace: 'pre-line',
  ':empty': { display: 'none' },
});

export const file = style({
  display: 'flex',
  flex: '0 1 auto',
  justifyContent: 'start',
  maxWidth: '100%',
});

export const fileName = oneLine;
