import { globalStyle, style } from '@vanilla-extract/css';
import { underlined } from '../../kit/tabs.css';
import { color, fontSize, PHONE, radius, space, TOUCH_TARGET } from '../../theme/tokens';
import { rows } from '../office/page.css';

export const content = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space.l,
});

export const tabRows = style([content, { gap: space.m }]);

export const parts = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space.xl,
  boxShadow: `inset 0 -1px ${color.control}`,
  '@container': { [PHONE]: { columnGap: space.m, fontSize: fontSize.s } },
});

const link = style({
  position: 'relative',
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  gap: space.xs,
  textDecoration: 'none',
});

export const part = style([link, underlined]);

export const chips = style({ display: 'flex', flexWrap: 'wrap', columnGap: space.xs });

export const chip = style([
  link,
  {
    minHeight: TOUCH_TARGET,
    paddingInline: space.m,
    borderRadius: radius.control,
    color: color.muted,
    fontSize: fontSize.s,
    ':focus-visible': { outlineOffset: -2 },
    selectors: {
      '&[aria-current="page"]': {
        background: color.surface,
        boxShadow: `inset 0 0 0 1px ${color.control}`,
        color: color.text,
        fontWeight: 500,
      },
    },
  },
]);

export const alert = style({ width: 16, height: 16, color: color.error });

export const sheetHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space.s}px ${space.xl}px`,
});

export const sheetLead = style({ flex: '1 1 260px' });

export const filters = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  gap: space.m,
});

globalStyle(`${filters} > div`, { flex: '1 1 150px', maxWidth: 280 });

export const shownRows = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'end',
  columnGap: space.l,
  minHeight: TOUCH_TARGET,
  selectors: { [`${filters} > &`]: { flexBasis: 'auto', maxWidth: 'none' } },
});

export const sentence = style({});

globalStyle(`${sentence} b`, { fontWeight: 600 });

export const problemText = style({ color: color.error, fontSize: fontSize.s });

export const barTitle = style({ flex: '1 1 280px', minWidth: 0 });

export const barText = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space.s}px ${space.l}px`,
  marginTop: space.xs,
  color: color.muted,
  selectors: { '&[data-state="offline"]': { color: color.error } },
});

export const problemLink = style({
  color: color.error,
  textUnderlineOffset: 3,
});

export const wideOnly = style({
  '@container': {
    [PHONE]: {
      position: 'absolute',
      width: 1,
      overflow: 'hidden',
      clipPath: 'inset(50%)',
      whiteSpace: 'nowrap',
    },
  },
});

export const steps = style([rows, { margin: 0, padding: 0, listStyle: 'none' }]);

export const step = style({
  display: 'flex',
  flex: '1 1 300px',
  alignItems: 'center',
  gap: space.m,
  minWidth: 0,
});

const MARK = 32;

export const stepMark = style({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: MARK,
  height: MARK,
  borderRadius: '50%',
  background: color.wash,
  color: color.muted,
  fontSize: fontSize.s,
  fontWeight: 600,
  selectors: {
    '&[data-done="true"]': { background: color.successWash, color: color.success },
    '[aria-current="step"] &': { background: color.primary, color: color.onPrimary },
  },
});

export const stepActions = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space.xs}px ${space.l}px`,
  maxWidth: '100%',
  '@container': { [PHONE]: { paddingLeft: MARK + space.m } },
});
