import { style } from '@vanilla-extract/css';
import { fadeIn, figures, scrolling } from '../../theme/base.css';
import { covering, flexColumn, oneColumn, spreadRow } from '../../theme/layouts';
import { color, FADE, fontSize, gutter, space } from '../../theme/tokens';
import { radio, ringed } from './group-options.css';

export const panel = style({ ...covering, ...flexColumn, animation: `${fadeIn} ${FADE}` });

export const header = style({ ...spreadRow, padding: `0 ${space.m}px 0 ${gutter}` });

export const title = style({ minWidth: 0, fontSize: fontSize.l });

export const list = style([scrolling, { paddingInline: gutter }]);

export const product = style({
  paddingBlock: `${space.l}px ${space.xs}px`,
  selectors: { '& + &': { borderTop: `1px solid ${color.line}` } },
});

const SWATCH_PX = 96;

export const label = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: `${SWATCH_PX}px minmax(0, 1fr)`,
  gap: space.l,
});

export const swatch = style([ringed, { height: SWATCH_PX }]);

export const words = style({ ...oneColumn, alignContent: 'start', gap: 2 });

export const name = style({ fontWeight: 600 });

export const price = style([figures, { fontSize: fontSize.s }]);

export const more = style({ paddingLeft: SWATCH_PX + space.l });

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'fit-content(50%) minmax(0, 1fr)',
  gap: `2px ${space.m}px`,
  fontSize: fontSize.s,
});

export const pricePart = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: space.m,
  color: color.muted,
  fontSize: fontSize.xs + 1,
});

/** Shows what is chosen where there is no swatch to ring. */
export const mark = style([
  ringed,
  {
    flex: 'none',
    width: 12,
    height: 12,
    margin: 6,
    border: `1px solid ${color.field}`,
    borderRadius: '50%',
    selectors: {
      [`${radio}:checked + &`]: { borderColor: color.accent, background: color.accent },
    },
  },
]);
