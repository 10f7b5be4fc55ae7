import { style } from '@vanilla-extract/css';
import { mutedText, spreadRow } from '../../../theme/layouts';
import { color, fontSize, space } from '../../../theme/tokens';

export const row = style({
  ...spreadRow,
  gap: space.l,
  paddingBlock: space.m,
  borderTop: `1px solid ${color.line}`,
});

export const words = style({ minWidth: 0 });

export const label = style({ ...mutedText, fontWeight: 400 });

export const section = style({ marginTop: space.s, marginBottom: -space.s, fontSize: fontSize.l });
