import { style, styleVariants } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../../kit/dialog.css';
import { muted } from '../../../theme/base.css';
import { centring, oneColumn, wrappingRow } from '../../../theme/layouts';
import { color, fontSize, radius, space } from '../../../theme/tokens';
import { dialogFoot } from '../form/form.css';

const columns = (least: number): string => `repeat(auto-fill, minmax(min(${least}px, 100%), 1fr))`;

export const zone = style({
  ...wrappingRow,
  gap: space.l,
  padding: space.l,
  border: `1px dashed ${color.field}`,
  borderRadius: radius.panel,
  selectors: { '&[data-dragging="true"]': { borderStyle: 'solid', background: color.tint } },
});

export const zoneText = style({ flex: '1 1 260px' });

export const notes = style({
  display: 'grid',
  gap: space.s,
  overflowWrap: 'anywhere',
  ':empty': { position: 'absolute' },
});

export const foot = style([
  dialogFoot,
  { flexWrap: 'wrap', alignItems: 'center', justifyContent: 'flex-end', gap: space.s },
]);

export const status = style({
  flex: '1 1 240px',
  minWidth: 0,
  marginRight: space.s,
  overflowWrap: 'anywhere',
  ':empty': { display: 'contents' },
});

const blank = style({ ...centring, borderRadius: radius.control, color: color.field });

export const thumbnail = styleVariants({
  page: [blank, { width: '100%', aspectRatio: '3 / 2', objectFit: 'contain' }],
  photo: [
    blank,
    { flex: 'none', width: 72, height: 72, background: color.wash, objectFit: 'cover' },
  ],
});

export const cards = style({ display: 'grid', gridTemplateColumns: columns(280), gap: space.l });

export const card = style({
  ...oneColumn,
  alignContent: 'start',
  gap: space.s,
  padding: space.m,
  border: `1px solid ${color.line}`,
  borderRadius: radius.panel,
  selectors: { '&[data-placed="true"]': { borderColor: color.accent } },
});

export const fileName = style([muted, { overflowWrap: 'anywhere' }]);

export const pair = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 4fr) minmax(0, 3fr)',
  gap: space.s,
});

export const photo = style({
  display: 'flex',
  gap: space.l,
  paddingBlock: space.m,
  borderTop: `1px solid ${color.line}`,
  overflowWrap: 'anywhere',
});

export const photoFields = style({
  display: 'grid',
  flex: 1,
  gridTemplateColumns: 'minmax(0, 1fr) 180px',
  alignItems: 'start',
  columnGap: space.m,
  '@media': { [SMALL_WINDOW]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const pages = style({ display: 'grid', gridTemplateColumns: columns(140), gap: space.s });

export const pageButton = style({
  ...oneColumn,
  alignContent: 'start',
  gap: space.xs,
  padding: space.s,
  border: `1px solid ${color.control}`,
  borderRadius: radius.control,
  background: color.surface,
  fontSize: fontSize.s,
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  ':hover': { borderColor: color.accent },
});
