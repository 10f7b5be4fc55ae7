import type { Color } from '../../domain/catalogue/catalogue';
import { isSameSlot, slotFinder } from '../../domain/design/design';
import { numberPins, type NumberedPin } from '../../domain/design/pin-numbers';
import type { SheetLine } from '../../domain/order/order';
import type { Box, Canvas } from './canvas';
import type { Paper } from './paper';
import { COLORS, STYLES } from './styles';
import type { TextLine } from './typeset';
import { pinText } from './wording';

const SIDE = 14;
const INK = '#c2410c';

function pinsOf({ order, sheet }: Paper): NumberedPin[] {
  return order?.pins ?? numberPins(sheet.lines);
}

/** A revision's plan shows the whole order's pins. */
export function hasOthersPins(paper: Paper): boolean {
  const lineIn = slotFinder(paper.sheet.lines);
  return pinsOf(paper).some((pin) => pin.at && !lineIn(pin));
}

export function drawPins(paper: Paper, plan: Box): void {
  const lineIn = slotFinder(paper.sheet.lines);
  for (const pin of pinsOf(paper)) {
    drawPin(paper.flow.page, pin, plan, lineIn(pin) ? INK : COLORS.muted);
  }
}

/** Square, since plans number their rooms in circles and may be copied without colour. */
export function drawPin(page: Canvas, { number, at }: NumberedPin, plan: Box, color: Color): void {
  if (!at) return;
  const [x, y] = [plan.x + at.x * plan.width, plan.y + at.y * plan.height];
  const size = number > 99 ? 6 : 8;
  const style = { ...STYLES.strong, size, leading: SIDE, color: COLORS.paper };
  const lines = [{ text: String(number), style }];
  const box = { x: x - SIDE / 2, y: y - SIDE / 2, width: SIDE, height: SIDE };
  page.fill(box, color, COLORS.paper);
  page.text({ ...box, lines, align: 'center' }, box.y);
}

/** Each of a line's pieces, with its number and its note. */
export function pinLines(paper: Paper, line: SheetLine, width: number): TextLine[] {
  const { type, words } = paper;
  if (line.pins.length === 0) return [];
  return pinsOf(paper)
    .filter((pin) => isSameSlot(pin, line))
    .flatMap((pin) => type.wrap(pinText(pin, words), STYLES.detail, width));
}
