import { isSameSlot } from '../../domain/design/design';
import { numberPins } from '../../domain/design/pin-numbers';
import type { SheetLine } from '../../domain/order/order';
import type { Box } from './canvas';
import type { Paper } from './paper';
import { COLORS, STYLES } from './styles';
import type { TextLine } from './typeset';
import { pinText } from './wording';

const SIDE = 14;
const INK = '#c2410c';

/** Square, since plans number their rooms in circles and may be copied without colour. */
export function drawPins({ flow, sheet }: Paper, plan: Box): void {
  for (const { number, at } of numberPins(sheet.lines)) {
    if (!at) continue;
    const [x, y] = [plan.x + at.x * plan.width, plan.y + at.y * plan.height];
    const size = number > 99 ? 6 : 8;
    const style = { ...STYLES.strong, size, leading: SIDE, color: COLORS.paper };
    const lines = [{ text: String(number), style }];
    const box = { x: x - SIDE / 2, y: y - SIDE / 2, width: SIDE, height: SIDE };
    flow.page.fill(box, INK, COLORS.paper);
    flow.page.text({ ...box, lines, align: 'center' }, box.y);
  }
}

/** Each of a line's pieces, with its number and its note. */
export function pinLines(
  { sheet, type, words }: Paper,
  line: SheetLine,
  width: number,
): TextLine[] {
  if (line.pins.length === 0) return [];
  return numberPins(sheet.lines)
    .filter((pin) => isSameSlot(pin, line))
    .flatMap((pin) => type.wrap(pinText(pin, words), STYLES.detail, width));
}
