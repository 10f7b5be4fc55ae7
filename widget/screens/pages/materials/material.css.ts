import { style } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../../kit/dialog.css';
import { figures } from '../../../theme/base.css';
import { filling, flexColumn, mutedText } from '../../../theme/layouts';
import { color, FADE, fontSize, HOVER, radius, shadow, space } from '../../../theme/tokens';

export const card = style({
  ...flexColumn,
  ...filling,
  borderRadius: radius.control,
  textAlign: 'left',
  overflowWrap: 'anywhere',
  ':focus-visible': { outlineOffset: 4 },
});

export const thumbnail = style({
  width: '100%',
  aspectRatio: '4 / 3',
  marginBottom: space.m,
  transition: `box-shadow ${FADE}`,
  '@media': { [HOVER]: { selectors: { [`${card}:hover &`]: { boxShadow: shadow } } } },
});

export const maker = style({ fontSize: fontSize.s });

export const name = style({ marginBottom: 2, fontWeight: 600 });

export const price = style([figures, { marginTop: 'auto', paddingTop: space.s, fontWeight: 600 }]);

/** Unlike a sum, words may wrap. */
export const onRequest = style({ whiteSpace: 'normal' });

export const unit = style({ ...mutedText, fontWeight: 400 });

export const seller = style({ color: color.muted, fontSize: fontSize.xs });

export const details = style({
  ...flexColumn,
  alignItems: 'flex-start',
  gap: space.l,
  padding: `0 ${space.xl}px ${space.l}px`,
  overflowY: 'auto',
  height: '100%',
  ':focus-visible': { outlineOffset: -2 },
  '@media': { [SMALL_WINDOW]: { paddingInline: space.l } },
});

/** Takes the height that the words leave. */
export const picture = style({ flex: '1 0 220px', width: '100%' });

export const largePrice = style([figures, { fontSize: fontSize.xl, fontWeight: 600 }]);

export const description = style({ whiteSpace: 'pre-line' });

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(140px, 28%), 1fr))',
  gap: `${space.m}px ${space.l}px`,
  width: '100%',
  paddingTop: space.l,
  borderTop: `1px solid ${color.line}`,
});

export const fact = style({ minWidth: 0 });
