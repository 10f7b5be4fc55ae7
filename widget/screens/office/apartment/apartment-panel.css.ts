import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../../kit/dialog.css';
import { figures, muted } from '../../../theme/base.css';
import { wrappingRow } from '../../../theme/layouts';
import { FADE, fontSize, space } from '../../../theme/tokens';
import { row } from '../page.css';

export const drawer = style({ display: 'contents' });

globalStyle(`${drawer} > dialog`, {
  width: 600,
  height: '100%',
  maxHeight: 'none',
  marginRight: 0,
  borderRadius: 0,
  animation: `${keyframes({ from: { translate: '40px 0', opacity: 0 } })} ${FADE} ease-out`,
  '@media': { [SMALL_WINDOW]: { width: '100%' } },
});

globalStyle(`${drawer} > dialog > div > h2`, { fontSize: fontSize.xl, letterSpacing: '-0.01em' });

export const body = style({
  position: 'relative',
  paddingInline: space.xl,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  '@media': { [SMALL_WINDOW]: { paddingInline: space.l } },
});

export const facts = style([
  muted,
  { display: 'flex', alignItems: 'baseline', gap: space.m, paddingBottom: space.l },
]);

export const rowButtons = style({ ...wrappingRow, gap: space.s });

export const stageRow = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto 84px',
  alignItems: 'center',
  gap: space.s,
  paddingBlock: space.xs + 2,
});

globalStyle(`${stageRow} > :nth-child(3)`, { textAlign: 'right' });

export const revision = style([row, { flexWrap: 'nowrap', alignItems: 'start' }]);

export const amount = style([figures, { display: 'grid', justifyItems: 'end', flex: 'none' }]);
