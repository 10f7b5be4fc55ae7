import { style } from '@vanilla-extract/css';
import { button } from '../../kit/button.css';
import { SMALL_WINDOW } from '../../kit/dialog.css';
import { input } from '../../kit/field.css';
import { fadeIn, oneLine } from '../../theme/base.css';
import { centring, filling } from '../../theme/layouts';
import { color, FADE, fontSize, radius, space, TOUCH_TARGET } from '../../theme/tokens';

export const preview = style({
  // Unlike `hidden`, this leaves it its height when the dialog has to scroll.
  overflow: 'clip',
  border: `1px solid ${color.line}`,
  borderRadius: radius.panel,
});

export const frame = style({
  position: 'relative',
  ...centring,
  aspectRatio: '1.91',
  background: color.tint,
  color: color.muted,
});

export const picture = style({
  position: 'absolute',
  ...filling,
  objectFit: 'cover',
  animation: `${fadeIn} ${FADE}`,
});

export const caption = style([
  oneLine,
  {
    height: TOUCH_TARGET,
    paddingInline: space.m,
    fontSize: fontSize.s,
    fontWeight: 500,
    lineHeight: `${TOUCH_TARGET}px`,
  },
]);

export const linkRow = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: space.s,
  '@media': { [SMALL_WINDOW]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const link = style([input, { color: color.muted, textOverflow: 'ellipsis' }]);

export const prompt = style({
  padding: `${space.s}px ${space.m}px`,
  borderLeft: `3px solid ${color.warning}`,
  borderRadius: radius.control,
  background: color.wash,
  fontSize: fontSize.s,
});

export const targets = style({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: space.s });

export const network = style([
  button.secondary,
  { selectors: { '&[aria-disabled="true"]': { opacity: 0.4, pointerEvents: 'none' } } },
]);

export const wholeRow = style({ gridColumn: '1 / -1' });
