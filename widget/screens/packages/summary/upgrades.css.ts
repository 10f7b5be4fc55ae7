import { style } from '@vanilla-extract/css';
import { figures, muted } from '../../../theme/base.css';
import { wrappingRow } from '../../../theme/layouts';
import { color, fontSize, PHONE, radius, space } from '../../../theme/tokens';
import { columns } from './summary-screen.css';

export const card = style([
  columns,
  {
    padding: space.xl,
    borderRadius: radius.panel,
    background: color.wash,
    '@container': { [PHONE]: { padding: space.l } },
    '@media': { print: { display: 'none' } },
  },
]);

export const title = style({ fontSize: fontSize.xl });

export const over = style({ color: color.error, fontSize: fontSize.s, fontWeight: 600 });

export const undo = style([muted, { ...wrappingRow, columnGap: space.s }]);

export const row = style({
  ...wrappingRow,
  gap: `${space.xs}px ${space.l}px`,
  paddingBlock: space.m,
  selectors: { '& + &': { borderTop: `1px solid ${color.line}` } },
});

export const words = style({ flex: '1 1 200px', minWidth: 0 });

export const small = style({ color: color.muted, fontSize: fontSize.xs });

export const name = style({ fontWeight: 600 });

export const price = style([figures, { fontWeight: 600 }]);

export const back = style({ marginLeft: 'auto', fontSize: fontSize.s });
