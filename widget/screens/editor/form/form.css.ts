import { style } from '@vanilla-extract/css';
import { SMALL_WINDOW } from '../../../kit/dialog.css';
import { field } from '../../../kit/field.css';
import { scrolling } from '../../../theme/base.css';
import { flexRow, oneColumn, wrappingRow } from '../../../theme/layouts';
import { color, fontSize, radius, space, TOUCH_TARGET } from '../../../theme/tokens';
import { input } from '../../account/form/form.css';
import { ringed } from '../../room/group-options.css';

export const sections = style({ ...oneColumn, gap: space.l });

export const dialogBody = style([
  scrolling,
  sections,
  {
    alignContent: 'start',
    padding: `${space.s}px ${space.xl}px ${space.xl}px`,
    '@media': { [SMALL_WINDOW]: { paddingInline: space.l } },
  },
]);

export const dialogFoot = style({
  display: 'flex',
  flex: 'none',
  gap: space.xs,
  padding: `${space.m}px ${space.l}px`,
  borderTop: `1px solid ${color.line}`,
});

export const done = style({ marginLeft: 'auto' });

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(260px, 100%), 1fr))',
  alignItems: 'start',
  gap: `${space.m}px ${space.l}px`,
});

export const wideField = style([field, { gridColumn: '1 / -1' }]);

/** Level with the inputs beside it. */
export const tickField = style({
  display: 'grid',
  alignContent: 'center',
  alignSelf: 'stretch',
  paddingBlock: space.s,
});

/** Keeps its line when empty, so that nothing jumps when a problem comes or goes. */
export const hint = style({ minHeight: 18, color: color.muted, fontSize: fontSize.xs + 1 });

export const problem = style([hint, { color: color.error }]);

export const typed = style({
  minWidth: 0,
  ':read-only': { borderColor: color.line, background: color.wash },
});

export const textArea = style([
  input,
  { height: 'auto', paddingBlock: space.s, resize: 'vertical' },
]);

export const beside = style({ display: 'flex', gap: space.s });

export const colorWell = style({
  flex: 'none',
  width: TOUCH_TARGET + space.xs,
  height: TOUCH_TARGET + space.xs,
  padding: space.xs,
  border: `1px solid ${color.field}`,
  borderRadius: radius.control,
  background: color.surface,
  cursor: 'pointer',
});

export const tickList = style({ gridColumn: '1 / -1', minWidth: 0, border: 0 });

export const legend = style({ padding: 0 });

export const ticks = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 100%), 1fr))',
  columnGap: space.l,
  fontSize: fontSize.s,
});

export const scenes = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(132px, 1fr))',
  gap: space.m,
  marginBlock: space.s,
  fontSize: fontSize.s,
});

export const scene = style([
  ringed,
  {
    width: '100%',
    marginBottom: space.xs,
    aspectRatio: '8 / 5',
    borderRadius: radius.control,
    background: color.wash,
  },
]);

export const pictures = style({ ...wrappingRow, gap: space.s, minHeight: TOUCH_TARGET + space.xs });

export const picture = style({ ...flexRow, borderRadius: radius.control, background: color.wash });

export const image = style({
  width: 64,
  height: TOUCH_TARGET + space.xs,
  borderRadius: 'inherit',
  objectFit: 'contain',
});

export const more = style({
  ...flexRow,
  gap: space.xs,
  width: 'fit-content',
  minHeight: TOUCH_TARGET,
  color: color.accent,
  fontWeight: 500,
  cursor: 'pointer',
  selectors: { '&::-webkit-details-marker': { display: 'none' } },
});

export const chevron = style({ selectors: { 'details[open] > summary &': { rotate: '180deg' } } });
