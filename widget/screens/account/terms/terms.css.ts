import { globalStyle, style } from '@vanilla-extract/css';
import { oneColumn } from '../../../theme/layouts';
import { color, fontSize, space } from '../../../theme/tokens';

export const prose = style({
  position: 'relative',
  ...oneColumn,
  alignContent: 'start',
  gap: space.m,
  minHeight: 200,
  lineHeight: 1.55,
});

globalStyle(`${prose} h3`, { marginTop: space.m, fontSize: fontSize.l });
globalStyle(`${prose} h3:first-child`, { marginTop: 0 });
globalStyle(`${prose} :is(ul, ol)`, {
  display: 'grid',
  gap: space.xs,
  margin: 0,
  paddingLeft: space.xl,
});
globalStyle(`${prose} ul`, { listStyle: 'disc' });
globalStyle(`${prose} a`, { color: color.accent });

export const scroller = style({
  flex: 1,
  padding: `0 ${space.xl}px ${space.xl}px`,
  overflowY: 'auto',
  ':focus-visible': { outlineOffset: -2 },
});

export const footer = style({
  display: 'flex',
  justifyContent: 'end',
  padding: `${space.m}px ${space.xl}px`,
  borderTop: `1px solid ${color.line}`,
});
