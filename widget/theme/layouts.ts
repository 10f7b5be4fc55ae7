// These are spread into a style, whose own rules then need not outrank another class's.
import { color, fontSize, radius } from './tokens';

export const flexRow = { display: 'flex', alignItems: 'center' } as const;
export const spreadRow = { ...flexRow, justifyContent: 'space-between' } as const;
export const baselineSpread = { ...spreadRow, alignItems: 'baseline' } as const;
export const wrapping = { display: 'flex', flexWrap: 'wrap' } as const;
export const wrappingRow = { ...flexRow, ...wrapping };
export const wrappingSpread = { ...spreadRow, ...wrapping };

export const flexColumn = { display: 'flex', flexDirection: 'column' } as const;
/** Unlike a plain grid, it does not grow to a long word or a wide table. */
export const oneColumn = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' };
export const centredColumn = {
  display: 'grid',
  justifyItems: 'center',
  textAlign: 'center',
} as const;

export const centring = { display: 'grid', placeItems: 'center' };
export const circle = { ...centring, borderRadius: '50%' };
export const covering = { position: 'absolute', inset: 0 } as const;
export const filling = { width: '100%', height: '100%' };

export const mutedText = { color: color.muted, fontSize: fontSize.s };
export const raised = {
  borderRadius: radius.panel,
  background: color.surface,
  boxShadow: '0 1px 3px rgb(0 0 0 / 0.08)',
};
