import { style } from '@vanilla-extract/css';
import { figures, muted } from '../../../theme/base.css';
import { color, fontSize, space, TOUCH_TARGET } from '../../../theme/tokens';

export const disclosure = style({ borderTop: `1px solid ${color.line}` });

export const summary = style({
  minHeight: TOUCH_TARGET,
  paddingBlock: space.m - 1,
  fontWeight: 600,
  cursor: 'pointer',
});

export const count = style([muted, { fontWeight: 400 }]);

export const note = style([muted, { paddingBottom: space.m }]);

export const lines = style({ display: 'grid', gap: space.m, paddingBottom: space.l });

export const line = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  columnGap: space.l,
  overflowWrap: 'anywhere',
});

export const price = style([figures, { fontSize: fontSize.s, fontWeight: 600 }]);

export const file = style({ justifyContent: 'start', textAlign: 'left', overflowWrap: 'anywhere' });

export const files = style({ display: 'grid', justifyItems: 'start' });

export const wholeRow = style({ flexBasis: '100%' });
