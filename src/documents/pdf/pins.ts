import { isSameSlot } from '../../domain/design/design';
import { numberPins } from '../../domain/design/pins';
import type { SheetLine } from '../../domain/order/order';
import type { Box } from './canvas';
import type { Paper } from './paper';
import { COLORS, STYLES } from './styles';
import type { TextLine } from './typeset';
import { pinText } from './wording';

const RADIUS = 7;

/** In ink, and not in the company's colour, since the plan is printed and copied for the site. */
export function drawPins({ flow, sheet }: Paper, plan: Box): void {
  for (const { number, at } of numberPins(sheet.lines)) {
    if (!at) continue;
    const [x, y] = [plan.x + at.x * plan.width, plan.y + at.y * plan.height];
    const size = number > 99 ? 6 : 8;
    const style = { ...STYLES.strong, size, leading: 2 * RADIUS, color: COLORS.paper };
    const lines = [{ text: String(number), style }];
    flow.page.disc(x, y, RADIUS, COLORS.ink);
    flow.page.text({ x: x - RADIUS, width: 2 * RADIUS, lines, align: 'center' }, y - RADIUS);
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
