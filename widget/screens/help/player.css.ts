import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { figures } from '../../theme/base.css';
import { centring, circle, covering, filling } from '../../theme/layouts';
import {
  color,
  COMPACT,
  fontSize,
  HOVER,
  PHONE,
  radius,
  shadow,
  space,
  TOUCH_TARGET,
} from '../../theme/tokens';

const CURRENT = '[aria-current="step"]';

export const player = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 320px',
  alignItems: 'start',
  gap: `${space.m}px ${space.xl}px`,
  '@container': { [COMPACT]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

const anyStage = style({
  position: 'relative',
  aspectRatio: '16 / 10',
  borderRadius: radius.panel,
});

/** Both are of one size where there is room, so that the page stays put when the tab changes. */
export const stage = styleVariants({
  desktop: [anyStage],
  mobile: [
    anyStage,
    {
      background: color.tint,
      '@container': {
        [COMPACT]: { aspectRatio: 'auto', height: 'clamp(360px, 100cqh - 170px, 600px)' },
      },
    },
  ],
});

const anyFrame = style({
  position: 'absolute',
  overflow: 'hidden',
  borderRadius: radius.panel,
  background: color.text,
});

export const frame = styleVariants({
  desktop: [
    anyFrame,
    {
      inset: 0,
      boxShadow: `0 0 0 1px ${color.line}`,
      vars: { '--caption-size': 'clamp(12px, 2cqw, 19px)' },
    },
  ],
  mobile: [
    anyFrame,
    {
      top: space.l,
      left: '50%',
      height: `calc(100% - ${2 * space.l}px)`,
      aspectRatio: '1 / 2',
      translate: '-50%',
      boxShadow: shadow,
      vars: { '--caption-size': '14px' },
    },
  ],
});

export const video = style({
  display: 'block',
  ...filling,
  ':focus-visible': { outlineOffset: -2 },
  ':fullscreen': { vars: { '--caption-size': 'max(16px, 3.4vmin)' } },
});

// Browsers disagree on a caption's size, by a factor of two in an upright video.
globalStyle(`${video}::cue`, {
  background: color.text,
  color: color.surface,
  fontFamily: 'Inter, system-ui, sans-serif',
  fontSize: 'var(--caption-size)',
  lineHeight: 1.35,
  // Chrome would not wrap a caption that is placed by percent.
  whiteSpace: 'pre-line',
});

export const cover = style({
  ...covering,
  ...centring,
  width: '100%',
  borderRadius: 'inherit',
  background: 'rgb(28 31 30 / 0.05)',
  transition: 'background 0.15s',
  ':focus-visible': { outlineOffset: -3 },
  '@media': { [HOVER]: { ':hover': { background: 'none' } } },
});

export const disc = style({
  ...circle,
  width: 68,
  height: 68,
  border: `2px solid ${color.surface}`,
  background: color.primary,
  color: color.onPrimary,
  boxShadow: shadow,
});

export const triangle = style({ width: 26, height: 26, marginLeft: 2, fill: 'currentColor' });

export const failure = style({
  position: 'absolute',
  inset: 'auto 0 0',
  padding: space.m,
  background: color.text,
  color: color.surface,
  fontSize: fontSize.s,
  textAlign: 'center',
});

export const steps = style({ display: 'grid', gap: 2, margin: 0, padding: 0, listStyle: 'none' });

export const step = style({
  display: 'flex',
  gap: space.m,
  width: '100%',
  minHeight: TOUCH_TARGET,
  padding: `10px ${space.m}px`,
  borderRadius: radius.control,
  textAlign: 'left',
  transition: 'background 0.15s',
  selectors: { [`&${CURRENT}`]: { background: color.tint } },
  '@media': { [HOVER]: { ':hover': { background: color.wash } } },
  '@container': { [PHONE]: { paddingInline: space.s } },
});

export const number = style([
  figures,
  {
    ...circle,
    flex: 'none',
    width: 24,
    height: 24,
    border: `1px solid ${color.control}`,
    color: color.muted,
    fontSize: fontSize.xs,
    selectors: {
      [`${CURRENT} > &`]: {
        borderColor: color.accent,
        background: color.primary,
        color: color.onPrimary,
      },
    },
  },
]);

export const words = style({ minWidth: 0, paddingTop: 1 });
