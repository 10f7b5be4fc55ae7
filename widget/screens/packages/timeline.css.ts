import { style, styleVariants } from '@vanilla-extract/css';
import { circle, wrapping } from '../../theme/layouts';
import { color, fontSize, space } from '../../theme/tokens';

const MARK = 18;

export const timeline = style({ justifySelf: 'stretch', fontSize: fontSize.s });

export const steps = style({ margin: 0, padding: 0, listStyle: 'none' });

export const step = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'start',
  gap: space.m,
  paddingBottom: space.m,
  selectors: {
    '&:not(:last-child)::before': {
      content: '""',
      position: 'absolute',
      top: MARK + space.xs,
      bottom: 2,
      left: MARK / 2 - 0.5,
      borderLeft: `1px solid ${color.control}`,
    },
  },
});

const dot = style({
  ...circle,
  flex: 'none',
  boxSizing: 'border-box',
  width: MARK,
  height: MARK,
  marginTop: 1,
});

export const mark = styleVariants({
  done: [dot, { background: color.success, color: color.surface }],
  next: [dot, { border: `5px solid ${color.accent}` }],
  later: [dot, { border: `1px solid ${color.field}` }],
  overdue: [dot, { border: `2px solid ${color.warning}` }],
});

export const tick = style({ selectors: { 'span > &': { width: 12, height: 12, strokeWidth: 3 } } });

export const words = style({ display: 'grid', flex: 1, minWidth: 0 });

export const name = styleVariants({
  done: { fontWeight: 500 },
  next: { fontWeight: 700 },
  later: { fontWeight: 500 },
  overdue: { fontWeight: 500 },
});

export const when = styleVariants({
  done: { color: color.muted },
  next: { color: color.accent, fontWeight: 600 },
  later: { color: color.muted },
  overdue: { color: color.warning },
});

export const pdf = style({
  flex: 'none',
  margin: `${-space.xs}px ${-space.m}px ${-space.xs}px 0`,
  color: color.muted,
});

export const total = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: space.m,
  paddingTop: space.m,
  borderTop: `1px solid ${color.line}`,
});

export const links = style({ ...wrapping, columnGap: space.xl });

export const link = style({ justifyContent: 'start', textAlign: 'left', whiteSpace: 'normal' });
