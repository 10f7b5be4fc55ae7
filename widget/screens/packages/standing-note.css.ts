import { style, styleVariants } from '@vanilla-extract/css';
import { oneColumn } from '../../theme/layouts';
import { color, fontSize, PHONE, radius, space } from '../../theme/tokens';

export const column = style({
  ...oneColumn,
  justifyItems: 'start',
  gap: space.m,
  '@container': { [PHONE]: { marginTop: space.l } },
});

const base = style({
  display: 'flex',
  justifySelf: 'stretch',
  gap: space.m,
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
  fontSize: fontSize.s,
});

export const note = styleVariants({
  plain: [base, { background: color.wash }],
  warning: [base, { background: color.warningWash }],
  confirmed: [base, { background: color.successWash, color: color.success, fontWeight: 500 }],
});
