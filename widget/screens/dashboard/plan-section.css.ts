import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { oneColumn } from '../../theme/layouts';
import { color, fontSize, PHONE, space, TOUCH_TARGET } from '../../theme/tokens';

/** There is room for the apartment's facts beside its cards. */
const WIDE = 'designer (min-width: 1000px)';

export const plan = style({
  ...oneColumn,
  gap: `${space.l}px ${space.xxl}px`,
  paddingBlock: space.xxl,
  borderTop: '1px solid rgb(0 0 0 / 0.1)',
  '@container': {
    [WIDE]: { gridTemplateColumns: '272px minmax(0, 1fr)' },
    [PHONE]: { paddingBlock: space.xl },
  },
});

export const about = style({
  ...oneColumn,
  alignSelf: 'start',
  gap: space.s,
  '@container': { [WIDE]: { position: 'sticky', top: space.l } },
});

export const heading = style({ display: 'flex', justifyContent: 'space-between', gap: space.s });

export const title = style({
  minWidth: 0,
  fontSize: fontSize.xl,
  letterSpacing: '-0.01em',
  lineHeight: 1.25,
});

export const number = style({ whiteSpace: 'nowrap' });

export const layoutName = style({
  display: 'block',
  marginTop: space.xs,
  color: color.muted,
  fontSize: fontSize.m,
  fontWeight: 400,
  letterSpacing: 0,
});

export const remove = style({ alignSelf: 'start', marginTop: -space.s, color: color.muted });

export const owned = style({
  justifySelf: 'start',
  marginBlock: space.xs,
  padding: `${space.xs}px ${space.m}px`,
  borderRadius: space.l,
  background: color.primary,
  color: color.onPrimary,
  fontSize: fontSize.xs,
  fontWeight: 600,
});

const line = style({ display: 'flex', gap: space.s, fontSize: fontSize.s, textWrap: 'balance' });

globalStyle(`${line} > svg`, { marginTop: 1 });

export const fact = styleVariants({
  plain: [line],
  done: [line, { color: color.success, fontWeight: 500 }],
  warning: [line, { color: color.warning, fontWeight: 500 }],
});

export const booking = style([
  line,
  {
    justifySelf: 'start',
    minHeight: TOUCH_TARGET,
    marginBlock: -space.s,
    paddingBlock: space.m,
    color: color.accent,
    textUnderlineOffset: 3,
    textWrap: 'wrap',
  },
]);

export const cards = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
  gap: space.l + space.xs,
});

export const order = style({ ...oneColumn, marginTop: space.s });

export const handOver = style({
  justifySelf: 'start',
  marginTop: -space.s,
  textAlign: 'left',
  whiteSpace: 'normal',
});
