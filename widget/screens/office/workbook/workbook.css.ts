import { keyframes, style } from '@vanilla-extract/css';
import { figures, muted } from '../../../theme/base.css';
import {
  centredColumn,
  flexRow,
  oneColumn,
  wrappingRow,
  wrappingSpread,
} from '../../../theme/layouts';
import { color, FADE, PHONE, radius, shadow, space } from '../../../theme/tokens';
import { row, sheet } from '../page.css';

export const steps = style({ ...oneColumn, gap: 'inherit' });

export const zone = style({
  ...centredColumn,
  gap: space.l,
  padding: `${space.huge}px ${space.xl}px`,
  border: `1px dashed ${color.field}`,
  borderRadius: radius.panel,
  background: color.surface,
  selectors: {
    '&[data-dragging="true"]': {
      borderColor: color.accent,
      borderStyle: 'solid',
      boxShadow: `0 0 0 1px ${color.accent}`,
    },
    '&:not(:first-child)': { paddingBlock: space.xl },
  },
});

export const meterText = style([
  muted,
  figures,
  { display: 'flex', justifyContent: 'space-between', marginBottom: space.s, whiteSpace: 'normal' },
]);

export const track = style({
  height: 6,
  overflow: 'hidden',
  borderRadius: 3,
  background: color.line,
});

export const filled = style({
  height: '100%',
  borderRadius: 'inherit',
  background: color.accent,
  transition: `width ${FADE}`,
});

const across = keyframes({ from: { translate: '-100% 0' }, to: { translate: '340% 0' } });

export const sweep = style([filled, { animation: `${across} 1.4s ease-in-out infinite` }]);

export const item = style([row, { alignItems: 'baseline' }]);

export const subject = style({
  flex: '0 0 34%',
  minWidth: 0,
  fontWeight: 500,
  overflowWrap: 'anywhere',
  '@container': { [PHONE]: { flexBasis: '100%' } },
});

export const aside = style([muted, { display: 'block', fontWeight: 400 }]);

export const detail = style({
  flex: 1,
  minWidth: 0,
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
});

export const before = style({ color: color.muted });

export const kind = style({ borderTop: `1px solid ${color.line}` });

export const summary = style({
  position: 'relative',
  ...wrappingRow,
  gap: space.s,
  minHeight: 52,
  padding: `${space.s}px ${space.xxl}px ${space.s}px 0`,
  selectors: {
    'summary&': { cursor: 'pointer' },
    '&::-webkit-details-marker': { display: 'none' },
  },
});

export const kindName = style({ marginRight: 'auto', fontWeight: 600 });

export const chevron = style({
  position: 'absolute',
  right: 0,
  color: color.muted,
  selectors: { '[open] > * > &': { rotate: '180deg' } },
});

export const opened = style({
  display: 'grid',
  gap: space.m,
  marginBottom: space.l,
  padding: space.l,
  borderRadius: radius.control,
  background: color.wash,
});

/** Stays in view under a preview of any length, except on a phone, where it would cover too much. */
export const decision = style([
  sheet,
  {
    position: 'sticky',
    bottom: -space.xxl,
    ...wrappingSpread,
    gap: `${space.m}px ${space.xl}px`,
    padding: `${space.m}px ${space.m}px ${space.m}px ${space.xl}px`,
    boxShadow: shadow,
    '@container': { [PHONE]: { position: 'static', padding: space.l } },
  },
]);

export const promise = style([muted, { flex: '1 1 240px' }]);

/** Marks a panel that needs a yes. */
export const grave = style({
  borderRadius: radius.panel,
  boxShadow: `0 0 0 1px ${color.warning}`,
});

export const answers = style({
  display: 'grid',
  flex: '1 1 320px',
  alignSelf: 'start',
  alignItems: 'end',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(220px, 100%), 1fr))',
  gap: space.s,
});

export const answer = style({
  ...flexRow,
  gap: space.m,
  padding: `${space.s}px ${space.m}px`,
  borderRadius: radius.control,
  boxShadow: `inset 0 0 0 1px ${color.line}`,
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  selectors: { '&:has(:checked)': { boxShadow: `inset 0 0 0 2px ${color.accent}` } },
});

export const versionLinks = style({
  justifyContent: 'end',
  minWidth: 220,
  '@container': { [PHONE]: { flexBasis: '100%', justifyContent: 'start' } },
});
