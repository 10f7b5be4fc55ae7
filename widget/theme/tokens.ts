/** Below this width of the element itself, the phone layout is used. */
export const PHONE_BELOW_PX = 768;
export const PHONE = `designer (max-width: ${PHONE_BELOW_PX - 0.02}px)`;
/** The picture goes above the groups: on a phone, and on an upright tablet too. */
export const STACKED = `designer (max-width: ${PHONE_BELOW_PX - 0.02}px) or (orientation: portrait)`;
/** Too narrow to offer a budget beside the total, so the summary does. */
export const CRAMPED = 'designer (max-width: 359.98px)';
/** A phone or a tablet. */
export const COMPACT = 'designer (max-width: 1099.98px)';
/** A phone on its side. */
export const LOW = 'designer (max-height: 440px) and (min-width: 520px)';
export const TINY_WINDOW = '(max-height: 440px) and (max-width: 519.98px)';
/** A window zoomed to 400%. Fixed bars would leave no room, so everything scrolls as one page. */
export const TINY = `designer ${TINY_WINDOW}`;
export const HOVER = '(hover: hover)';

/** A page's `--hd-*` properties win over the company's colours. */
export const color = {
  primary: 'var(--hd-primary, var(--company-primary, #2b2f2e))',
  onPrimary: 'var(--hd-on-primary, var(--company-on-primary, #fff))',
  /** The primary colour, made dark enough for text and thin lines. */
  accent: 'var(--hd-accent, var(--hd-primary, var(--company-accent, #2b2f2e)))',
  secondary: 'var(--hd-secondary, var(--company-secondary, #eceae5))',
  /** A wash of the secondary colour that dark text is readable on. */
  tint: 'color-mix(in srgb, var(--hd-secondary, var(--company-secondary, #eceae5)) var(--tint, 40%), #fff)',
  text: '#1c1f1e',
  muted: '#5f6563',
  line: '#e4e4e1',
  control: '#c4c6c3',
  /** A field has nothing but its border to be seen by, so this one has a contrast of 3:1. */
  field: '#8d918f',
  surface: '#fff',
  wash: '#f5f5f3',
  success: '#1e6b45',
  successWash: '#e9f4ee',
  warning: '#8a5300',
  warningWash: '#fdf4e1',
  error: '#b3261e',
};

/** Pixels throughout: `rem` would follow the embedding page's root font size. */
export const space = { xs: 4, s: 8, m: 12, l: 16, xl: 24, xxl: 32, huge: 48 };

export const fontSize = { xs: 12, s: 14, m: 15, l: 17, xl: 22, xxl: 30 };

export const radius = {
  control: 'var(--hd-radius, 8px)',
  panel: 'calc(var(--hd-radius, 8px) * 1.5)',
};

export const shadow = '0 1px 2px rgb(0 0 0 / 0.08), 0 8px 28px rgb(0 0 0 / 0.14)';
export const TOUCH_TARGET = 44;
export const FADE = '0.3s';

/** The page's margin inside the element. */
export const gutter = 'var(--gutter)';
