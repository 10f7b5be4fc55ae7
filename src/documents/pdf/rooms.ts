import type { SheetRoom } from '../../domain/order/order';
import { beginSection, drawPicture, label } from './elements';
import { visibleLines } from './figures';
import { COLUMN_HEADS_HEIGHT, drawColumnHeads, lineRows } from './line-row';
import type { Paper } from './paper';
import { COLORS, PAGE, STYLES, TEXT_WIDTH } from './styles';
import { gap, heightOf, type TextLine } from './typeset';

const PICTURE = { width: 336, height: 210 };
const GAP = 14;

/** A room is kept on one page if it can be, so that a tradesman can take that page alone. */
export function drawRooms(paper: Paper): void {
  const { flow, sheet, type, words, text, imageOf } = paper;
  for (const [index, room] of sheet.rooms.entries()) {
    const rows = lineRows(paper, visibleLines(paper, room.code));
    if (rows.length === 0 && paper.revision?.kind === 'change') continue;
    const image = imageOf({ use: 'room', keys: room.layers });
    const hasPicture = room.layers.length > 0;
    const size = image?.scaleToFit(PICTURE.width, PICTURE.height) ?? PICTURE;
    const width = hasPicture ? TEXT_WIDTH - PICTURE.width - GAP : TEXT_WIDTH;
    const lines = roomTitle(paper, room, width);
    const headHeight = Math.max(heightOf(lines), hasPicture ? size.height : 0);

    const rowsHeight = rows.reduce((sum, { height }) => sum + height, 0);
    const height = headHeight + GAP + COLUMN_HEADS_HEIGHT + rowsHeight;
    // The first room follows the title block however long it is.
    beginSection(paper, index === 0 ? headHeight : height);
    flow.row([{ x: PAGE.left, width, lines }], headHeight, (page, y) => {
      if (hasPicture) drawPicture(paper, page, image, { x: PAGE.right - size.width, y, ...size });
    });
    if (rows.length === 0) continue;

    flow.y += GAP;
    flow.need(COLUMN_HEADS_HEIGHT);
    drawColumnHeads(paper);
    flow.onBreak = () => {
      const name = words('continued', { name: text(room.name) });
      const title = [type.shorten(name, STYLES.strong, TEXT_WIDTH), gap(8)];
      flow.row([{ x: PAGE.left, width: TEXT_WIDTH, lines: title }]);
      drawColumnHeads(paper);
    };
    for (const row of rows) row.draw();
    flow.onBreak = undefined;
  }
}

function roomTitle(paper: Paper, room: SheetRoom, width: number): TextLine[] {
  const { type, words, text } = paper;
  const numbers = room.numbers.join(', ');
  const lines = room.layers.length > 0 ? visibleLines(paper, room.code) : [];
  const warnings = [
    lines.some(({ special }) => special) && words('specialNotShown'),
    lines.some(({ isDropped }) => isDropped) && words('leftOutShown'),
  ];
  const warning = warnings.filter(Boolean).join(' ');
  return [
    ...label(paper, numbers && words('room', { numbers }), width),
    gap(2),
    ...type.wrap(text(room.name), STYLES.heading, width),
    gap(warning ? 8 : 0),
    ...type.wrap(warning, { ...STYLES.note, color: COLORS.special }, width),
  ];
}
