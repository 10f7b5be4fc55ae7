import { style } from '@vanilla-extract/css';
import { figures, oneLine } from '../theme/base.css';
import { wrappingRow } from '../theme/layouts';
import { color, CRAMPED, fontSize, gutter, LOW, PHONE, space, TOUCH_TARGET } from '../theme/tokens';

export const bar = style({
  ...wrappingRow,
  flex: 'none',
  gap: space.m,
  padding: `${space.m}px ${gutter}`,
  borderTop: `1px solid ${color.line}`,
  '@container': {
    [PHONE]: { gap: `${space.xs}px ${space.s}px`, paddingBlock: space.s },
    [LOW]: { flexWrap: 'nowrap', paddingBlock: 2 },
  },
});

export const total = style({
  display: 'grid',
  lineHeight: 1.25,
  '@container': { [CRAMPED]: { marginRight: 'auto' } },
});

export const budget = style({
  display: 'grid',
  // It takes what the buttons leave, since another row would take it from the options.
  flex: '1 1 0',
  alignContent: 'center',
  minWidth: 'min-content',
  maxWidth: 'max-content',
  minHeight: TOUCH_TARGET,
  marginRight: 'auto',
  paddingLeft: space.s + 2,
  borderLeft: `1px solid ${color.line}`,
  color: color.muted,
  lineHeight: 1.25,
  textAlign: 'left',
  overflowWrap: 'normal',
});

export const gap = style({ marginRight: 'auto', marginLeft: -space.s });

export const overBudget = style({ color: color.error });

export const noBudget = style({ '@container': { [CRAMPED]: { display: 'none' } } });

export const budgetLabel = style({ fontSize: fontSize.xs, textDecoration: 'underline' });

export const label = style({ color: color.muted, fontSize: fontSize.xs });

export const lacking = style({ color: color.warning, fontSize: fontSize.xs, fontWeight: 600 });

export const amount = style([
  figures,
  {
    fontSize: fontSize.xl + 2,
    fontWeight: 700,
    letterSpacing: '-0.01em',
    '@container': { [PHONE]: { fontSize: fontSize.xl - 2 } },
  },
]);

export const phoneSteps = style({
  display: 'flex',
  flexBasis: '100%',
  gap: space.s,
  minWidth: 0,
  '@container': { [LOW]: { flexBasis: '50%' } },
});

export const phoneStep = style({
  flex: '1 1 0',
  gap: space.xs,
  minWidth: TOUCH_TARGET,
  paddingInline: space.s,
});

export const phoneStepName = style([
  oneLine,
  { fontSize: fontSize.xs, fontWeight: 600, letterSpacing: '0.04em', textTransform: 'uppercase' },
]);

const NARROW = 'designer (max-width: 899.98px)';

export const action = style({ '@container': { [NARROW]: { paddingInline: 0 } } });

export const actionText = style({ '@container': { [NARROW]: { display: 'none' } } });
