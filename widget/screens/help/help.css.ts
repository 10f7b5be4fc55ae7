import { style } from '@vanilla-extract/css';
import { fadeIn } from '../../theme/base.css';
import { oneColumn, wrapping, wrappingSpread } from '../../theme/layouts';
import {
  color,
  FADE,
  fontSize,
  gutter,
  HOVER,
  PHONE,
  shadow,
  space,
  TOUCH_TARGET,
} from '../../theme/tokens';

export const page = style({ maxWidth: 1200, marginInline: 'auto' });

export const lead = style({ color: color.muted });

export const content = style({ position: 'relative', ...oneColumn, minHeight: 320 });

export const index = style({
  ...wrapping,
  gap: space.s,
  paddingBlock: space.xl,
  '@container': { [PHONE]: { paddingTop: space.l } },
});

export const indexItem = style({
  minHeight: TOUCH_TARGET,
  paddingInline: space.l,
  border: '1px solid transparent',
  borderRadius: TOUCH_TARGET,
  background: color.wash,
  fontSize: fontSize.s,
  '@media': { [HOVER]: { ':hover': { background: color.tint } } },
});

export const topic = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'end',
  gap: `${space.l}px ${space.xl}px`,
  paddingBlock: `${space.xxl}px ${space.huge}px`,
  borderTop: `1px solid ${color.line}`,
  '@container': {
    [PHONE]: {
      gridTemplateColumns: 'minmax(0, 1fr)',
      gap: space.s,
      paddingBlock: space.xl,
    },
  },
});

export const topicTitle = style({
  fontSize: fontSize.xl,
  letterSpacing: '-0.01em',
  '@container': { [PHONE]: { fontSize: fontSize.l } },
});

export const panel = style({ gridColumn: '1 / -1' });

export const footer = style({
  ...wrappingSpread,
  gap: space.xl,
  // Clear of the button that floats over the page's end.
  paddingBlock: space.xxl,
  borderTop: `1px solid ${color.line}`,
});

export const question = style({ fontSize: fontSize.l });

export const link = style({
  color: color.accent,
  textUnderlineOffset: 3,
  overflowWrap: 'anywhere',
});

export const fundingLogo = style({
  maxWidth: 'min(100%, 320px)',
  height: 96,
  objectFit: 'contain',
});

export const toTop = style({
  position: 'absolute',
  right: gutter,
  bottom: gutter,
  padding: 0,
  borderRadius: '50%',
  boxShadow: shadow,
  animation: `${fadeIn} ${FADE}`,
});
