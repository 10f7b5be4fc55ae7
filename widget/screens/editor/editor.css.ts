import { globalStyle, style } from '@vanilla-extract/css';
import { underlined } from '../../kit/tabs.css';
import { circle, flexRow, mutedText, oneColumn, wrapping, wrappingRow } from '../../theme/layouts';
import { color, fontSize, PHONE, radius, space, TOUCH_TARGET } from '../../theme/tokens';
import { rows } from '../office/page.css';

export const content = style({ ...oneColumn, gap: space.l });

export const tabRows = style([content, { gap: space.m }]);

export const parts = style({
  ...wrapping,
  columnGap: space.xl,
  boxShadow: `inset 0 -1px ${color.control}`,
  '@container': { [PHONE]: { columnGap: space.m, fontSize: fontSize.s } },
});

const link = style({
  position: 'relative',
  ...flexRow,
  flex: 'none',
  gap: space.xs,
  textDecoration: 'none',
});

export const part = style([link, underlined]);

export const chips = style({ ...wrapping, columnGap: space.xs });

export const chip = style([
  link,
  {
    minHeight: TOUCH_TARGET,
    paddingInline: space.m,
    borderRadius: radius.control,
    ...mutedText,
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

export const sheetHeader = style({ ...wrappingRow, gap: `${space.s}px ${space.xl}px` });

export const sheetLead = style({ flex: '1 1 260px' });

export const filters = style({ ...wrapping, alignItems: 'end', gap: space.m });

globalStyle(`${filters} > div`, { flex: '1 1 150px', maxWidth: 280 });

export const shownRows = style({
  ...wrappingRow,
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
  ...wrapping,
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

export const step = style({ ...flexRow, flex: '1 1 300px', gap: space.m, minWidth: 0 });

const MARK = 32;

export const stepMark = style({
  ...circle,
  flex: 'none',
  width: MARK,
  height: MARK,
  background: color.wash,
  ...mutedText,
  fontWeight: 600,
  selectors: {
    '&[data-done="true"]': { background: color.successWash, color: color.success },
    '[aria-current="step"] &': { background: color.primary, color: color.onPrimary },
  },
});

export const stepActions = style({
  ...wrappingRow,
  gap: `${space.xs}px ${space.l}px`,
  maxWidth: '100%',
  '@container': { [PHONE]: { paddingLeft: MARK + space.m } },
});
