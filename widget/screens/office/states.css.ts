import { style, styleVariants } from '@vanilla-extract/css';
import { fadeIn } from '../../theme/base.css';
import { centredColumn } from '../../theme/layouts';
import { color, FADE, fontSize, radius, space } from '../../theme/tokens';
import { sheet } from './page.css';

export const notice = style([
  sheet,
  { ...centredColumn, gap: space.m, padding: `${space.huge}px ${space.xl}px` },
]);

export const noticeTitle = style({ fontSize: fontSize.l + 2, letterSpacing: '-0.01em' });

/** A wait too short to notice shows nothing at all. */
export const loading = style({
  display: 'grid',
  gap: space.m,
  animation: `${fadeIn} ${FADE} 0.25s backwards`,
});

export const ghost = style({
  height: 64,
  borderRadius: radius.panel,
  background: 'rgb(0 0 0 / 0.05)',
  ':last-child': { opacity: 0.5 },
});

const box = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: space.m,
  padding: `${space.m}px ${space.l}px`,
  borderRadius: radius.control,
});

export const ERROR_WASH = '#fcefed';

export const callout = styleVariants({
  note: [box, { background: color.wash, color: color.muted }],
  success: [box, { background: color.successWash, color: color.success }],
  warning: [box, { background: color.warningWash, color: color.warning }],
  error: [box, { background: ERROR_WASH, color: color.error }],
});

export const calloutIcon = style({ marginTop: 1 });

export const calloutText = style({ display: 'grid', gap: 2, color: color.text });
