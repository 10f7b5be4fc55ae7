import { style } from '@vanilla-extract/css';
import { scrolling } from '../../../theme/base.css';
import { flexColumn, oneColumn, spreadRow } from '../../../theme/layouts';
import { color, fontSize, gutter, space } from '../../../theme/tokens';

const NARROW = 'designer (max-width: 959.98px)';

export const screen = style([
  scrolling,
  { ...flexColumn, paddingInline: gutter, background: color.tint },
]);

const column = style({ flex: 'none', width: '100%', maxWidth: 1240, marginInline: 'auto' });

export const bar = style([column, { ...spreadRow, height: 72 }]);

export const wordmark = style({ fontSize: fontSize.l, fontWeight: 700, letterSpacing: '-0.01em' });

export const main = style([
  column,
  {
    display: 'grid',
    flex: '1 0 auto',
    gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 6fr)',
    gridTemplateRows: 'auto 1fr',
    gap: `${space.huge}px 88px`,
    paddingBlock: `clamp(${space.xl}px, 9cqh, 96px) ${space.xxl}px`,
    '@container': {
      [NARROW]: {
        gridTemplateColumns: 'minmax(0, 1fr)',
        gridTemplateRows: 'none',
        alignContent: 'start',
        gap: space.xxl,
        maxWidth: 640,
        paddingTop: space.l,
      },
    },
  },
]);

export const headline = style({
  fontSize: 'clamp(34px, 4cqw, 56px)',
  fontWeight: 500,
  letterSpacing: '-0.035em',
  lineHeight: 1.06,
  textWrap: 'balance',
});

export const lead = style({
  textWrap: 'balance',
  marginTop: space.l,
  color: color.muted,
  fontSize: fontSize.l,
});

export const projects = style({
  position: 'relative',
  ...oneColumn,
  gridRow: 'span 2',
  alignSelf: 'start',
  gap: space.l,
  minHeight: 320,
  '@container': { [NARROW]: { gridRow: 'auto' } },
});

export const steps = style({ margin: 0, padding: 0, listStyle: 'none', counterReset: 'step' });

export const step = style({
  position: 'relative',
  padding: `${space.l}px 0 ${space.l}px ${space.huge}px`,
  borderTop: `1px solid ${color.control}`,
  color: color.muted,
  counterIncrement: 'step',
  '::before': { content: 'counter(step, decimal-leading-zero)', position: 'absolute', left: 0 },
});

export const stepTitle = style({ display: 'block', color: color.text, fontWeight: 600 });

export const footer = style([
  column,
  { position: 'relative', left: -space.m, paddingBottom: space.s, fontSize: fontSize.xs },
]);
