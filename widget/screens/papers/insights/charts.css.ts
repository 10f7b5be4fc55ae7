import { style, styleVariants } from '@vanilla-extract/css';
import { figures, muted } from '../../../theme/base.css';
import { flexRow, wrapping } from '../../../theme/layouts';
import { color, fontSize, space } from '../../../theme/tokens';

const PLOT_HEIGHT = 220;

export const track = style({
  position: 'relative',
  display: 'block',
  height: 14,
  marginTop: space.xs,
});

const fill = style({
  position: 'absolute',
  top: 0,
  bottom: 0,
  borderRadius: 3,
  forcedColorAdjust: 'none',
});

export const bar = styleVariants({
  whole: [fill, { background: color.control }],
  part: [fill, { top: 3, bottom: 3, background: color.accent }],
  loss: [fill, { top: 3, bottom: 3, background: color.error }],
  unknown: [
    fill,
    {
      background: `repeating-linear-gradient(135deg, ${color.field} 0 2px, ${color.surface} 2px 5px)`,
    },
  ],
});

export const legend = style([muted, { ...wrapping, gap: `${space.xs}px ${space.xl}px` }]);

export const entry = style({ ...flexRow, gap: space.s });

export const sample = style({ position: 'relative', flex: 'none', width: 28, height: 14 });

export const chart = style([
  figures,
  {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    gap: `${space.m}px ${space.s}px`,
    paddingTop: space.s,
    color: color.muted,
    fontSize: fontSize.xs + 1,
  },
]);

export const counts = style({
  display: 'grid',
  alignContent: 'space-between',
  height: PLOT_HEIGHT,
  lineHeight: 0,
  textAlign: 'right',
});

export const dates = style({ display: 'flex', justifyContent: 'space-between', gridColumn: 2 });

export const plot = style({ width: '100%', height: PLOT_HEIGHT, overflow: 'visible' });

const stroke = style({ fill: 'none', vectorEffect: 'non-scaling-stroke', strokeLinejoin: 'round' });

/** The board's colours. The dashes tell them apart without colour. */
export const line = styleVariants({
  grid: [stroke, { stroke: color.line }],
  invited: [stroke, { stroke: '#3f6f9f', strokeWidth: 2, strokeDasharray: '2 4' }],
  designing: [stroke, { stroke: '#a8730f', strokeWidth: 2, strokeDasharray: '8 4' }],
  agreed: [stroke, { stroke: color.success, strokeWidth: 3 }],
});
