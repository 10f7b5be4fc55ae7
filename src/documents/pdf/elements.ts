import type { PDFImage } from 'pdf-lib';
import type { Box, Canvas, Cell } from './canvas';
import type { Paper } from './paper';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type Style } from './styles';
import type { TextLine } from './typeset';

const SECTION_GAP = 28;

export function label({ type }: Paper, text: string, width: number): TextLine[] {
  return type.wrap(text.toUpperCase(), STYLES.label, width);
}

export function fullWidth({ type }: Paper, text: string, style: Style): Cell {
  return { x: PAGE.left, width: TEXT_WIDTH, lines: type.wrap(text, style, TEXT_WIDTH) };
}

/** Leaves a gap, or begins a new page if less than `height` would be left. */
export function beginSection({ flow }: Paper, height: number): void {
  if (flow.y > PAGE.top) flow.y += SECTION_GAP;
  flow.need(height);
}

export const HEADING_HEIGHT = STYLES.heading.leading + 12;

/** Stays on one page with the `following` points under it. */
export function drawHeading(paper: Paper, text: string, following: number): void {
  const { flow } = paper;
  beginSection(paper, HEADING_HEIGHT + following);
  flow.row([fullWidth(paper, text, STYLES.heading)]);
  flow.page.rule(flow.y + 6, { isStrong: true });
  flow.y += HEADING_HEIGHT - STYLES.heading.leading;
}

/** Says so where a picture is missing. */
export function drawPicture(
  { type, words }: Paper,
  page: Canvas,
  image: PDFImage | undefined,
  box: Box,
): void {
  if (image) return page.image(image, box);
  page.fill(box, COLORS.blank);
  const lines = type.wrap(words('noPicture'), STYLES.note, box.width);
  page.text({ ...box, lines, align: 'center' }, box.y + (box.height - STYLES.note.leading) / 2);
}
