import { formatDecimal } from '../../domain/money';
import { heldText } from '../order-words';
import type { Canvas, Cell } from '../pdf/canvas';
import { rowHeight, TALLEST_UNBROKEN_ROW } from '../pdf/flow';
import { single } from '../pdf/pictures';
import { drawPin } from '../pdf/pins';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type Style } from '../pdf/styles';
import { gap } from '../pdf/typeset';
import { pinText, unitName } from '../pdf/wording';
import { BLACK, drawMark, type CardPaper } from './card-paper';
import type { CardLine, RoomCard } from './room-card';

const PADDING = 2;
const DETAIL: Style = { ...STYLES.detail, leading: 9 };
const NOTICE: Style = { ...DETAIL, weight: 'semibold' };
const ROOM: Style = { ...STYLES.strong, size: 12, leading: 14 };
const ROOM_GAP = 7;
const PLAN_GAP = 10;
/** For what a page's end leaves empty, and the room's name that the next page repeats. */
const BREAK_HEIGHT = 60;

/** A smaller plan only helps to find a room. Pins must be readable, and get a page if they must. */
const LEAST_PLAN = { plain: 150, pinned: 250 };

interface Setting {
  /** A line takes one line where it can, and leaves out its maker. */
  isTight: boolean;
  swatch: number;
  name: Style;
  columns: Record<'group' | 'material' | 'product' | 'quantity', Omit<Cell, 'lines'>>;
}

const ROOMY: Setting = {
  ...{ isTight: false, swatch: 18, name: { ...STYLES.body, leading: 11 } },
  columns: {
    group: { x: PAGE.left + 42, width: 98 },
    material: { x: PAGE.left + 146, width: 180 },
    product: { x: PAGE.left + 332, width: 108 },
    quantity: { x: PAGE.right - 54, width: 54, align: 'right' },
  },
};

const TIGHT: Setting = {
  ...{ isTight: true, swatch: 11, name: { ...STYLES.body, size: 8.5, leading: 10 } },
  columns: {
    group: { x: PAGE.left + 34, width: 98 },
    material: { x: PAGE.left + 136, width: 200 },
    product: { x: PAGE.left + 340, width: 78 },
    quantity: { x: PAGE.right - 78, width: 78, align: 'right' },
  },
};

interface SetRoom {
  room: RoomCard['rooms'][number];
  rows: { line: CardLine; cells: Cell[]; height: number }[];
}

function setRooms(paper: CardPaper, setting: Setting): SetRoom[] {
  return paper.card.rooms.map((room) => ({
    room,
    rows: room.lines.map((line) => {
      const cells = cellsOf(paper, line, setting);
      const signs = line.standard && line.before ? 2 * 11 : setting.swatch;
      return { line, cells, height: Math.max(rowHeight(cells), signs + 2 * PADDING) };
    }),
  }));
}

/** A door has room for two pages. */
function fitsTwoPages(paper: CardPaper, rooms: SetRoom[]): boolean {
  const rows = rooms.flatMap((room) => room.rows).reduce((sum, { height }) => sum + height, 0);
  const height = rows + rooms.length * (ROOM_GAP + ROOM.leading + 1) + leastPlanHeight(paper);
  return height + BREAK_HEIGHT <= paper.flow.spaceLeft + paper.flow.pageSpace;
}

export function drawRooms(paper: CardPaper): void {
  const { flow, common, text } = paper;
  const roomy = setRooms(paper, ROOMY);
  const setting = fitsTwoPages(paper, roomy) ? ROOMY : TIGHT;
  for (const { room, rows } of setting === ROOMY ? roomy : setRooms(paper, setting)) {
    flow.need(2 * ROOM.leading + Math.min(rows[0]?.height ?? 0, TALLEST_UNBROKEN_ROW));
    drawRoomName(paper, room, text(room.name));
    flow.onBreak = () => drawRoomName(paper, room, common('continued', { name: text(room.name) }));
    for (const { line, cells, height } of rows) {
      flow.row(cells, Math.min(height, TALLEST_UNBROKEN_ROW), (page, y) => {
        const box = { x: PAGE.left, y: y + 1, height: Math.min(height, flow.spaceLeft) - 2 };
        drawMark(page, box, { differs: Boolean(line.standard), isChanged: Boolean(line.before) });
        drawSwatch(paper, line, page, y + PADDING, setting.swatch);
      });
      flow.page.rule(flow.y);
    }
    flow.onBreak = undefined;
  }
}

function drawRoomName(paper: CardPaper, { numbers }: SetRoom['room'], name: string): void {
  const { flow, type, common } = paper;
  const title =
    numbers.length > 0 ? `${name} · ${common('room', { numbers: numbers.join(', ') })}` : name;
  const lines = [
    gap(flow.y > PAGE.top ? ROOM_GAP : 0),
    type.shorten(title, ROOM, TEXT_WIDTH),
    gap(1),
  ];
  flow.row([{ x: PAGE.left, width: TEXT_WIDTH, lines }]);
  flow.page.rule(flow.y, { isStrong: true });
}

type Part = [content: string | false | null | undefined, style: Style];

function cellsOf(paper: CardPaper, line: CardLine, { isTight, name, columns }: Setting): Cell[] {
  const { type, words, common, text, locale } = paper;
  const { special, standard, before } = line;
  const strong: Style = { ...name, weight: 'semibold' };
  function cell(column: keyof typeof columns, parts: Part[]): Cell {
    const { width } = columns[column];
    const lines = parts.flatMap(([content, style]) => type.wrap(content || '', style, width));
    return { ...columns[column], lines: [gap(PADDING), ...lines, gap(PADDING)] };
  }
  function pair([first, style]: Part, second: Part[0]): Part[] {
    if (isTight) return [[[first, second].filter(Boolean).join(' · '), style]];
    return [
      [first, style],
      [second, DETAIL],
    ];
  }

  const [held, heldBefore] = [heldText(line, locale), before && heldText(before, locale)];
  const change =
    heldBefore && (heldBefore === held ? words('moved') : words('before', { held: heldBefore }));
  const group = cell('group', [[text(line.groupName), { ...DETAIL, leading: 10 }]]);
  const marks: Part[] = [
    [standard && words('standard', { held: heldText(standard, locale) }), DETAIL],
    [change, NOTICE],
  ];
  // A line that is left out holds only the option that waits for its return.
  if (line.count === 0) return [group, cell('material', [[words('leftOut'), strong], ...marks])];

  const details = [
    text(special?.description ?? {}),
    special?.files[0] && words('attachments', { count: special.files.length }),
    ...line.pins.map((pin) => pinText(pin, common)),
  ];
  const maker = [line.manufacturer, line.productCode && line.material].filter(Boolean).join(' · ');
  const quantity = `${formatDecimal(line.quantity)} ${unitName(line.unit, locale)}`;
  return [
    group,
    cell('material', [
      ...pair(
        [text(line.name) || common('special'), standard ? strong : name],
        text(line.finishing),
      ),
      ...details.map((detail): Part => [detail, DETAIL]),
      ...marks,
    ]),
    cell('product', [
      [special ? common('special') : (line.productCode ?? line.material), strong],
      [line.orderedAs && common('orderedAs', { code: line.orderedAs }), NOTICE],
      [!isTight && maker, DETAIL],
    ]),
    cell('quantity', pair([quantity, strong], line.isProvisional && words('provisional'))),
  ];
}

function drawSwatch(
  { imageOf }: CardPaper,
  line: CardLine,
  page: Canvas,
  y: number,
  side: number,
): void {
  const box = { x: PAGE.left + 18, y, width: side, height: side };
  const isFitted = line.count > 0;
  // The outline keeps a white tile apart from the paper.
  page.fill(box, (isFitted && line.color) || COLORS.paper, COLORS.muted);
  const swatch = isFitted && imageOf(single('swatch', line.swatch));
  if (swatch) page.image(swatch, box);
  if (isFitted) return;
  const style = { ...STYLES.heading, size: side, leading: side };
  page.text({ ...box, lines: [{ text: '×', style }], align: 'center' }, y);
}

function pinsOn({ rooms }: RoomCard): CardLine['pins'] {
  return rooms.flatMap(({ lines }) => lines.flatMap((line) => line.pins));
}

function leastPlanHeight({ card, imageOf }: CardPaper): number {
  const least = LEAST_PLAN[pinsOn(card).some(({ at }) => at) ? 'pinned' : 'plain'];
  const image = imageOf(single('plan', card.plan));
  return image ? PLAN_GAP + image.scaleToFit(TEXT_WIDTH, least).height : 0;
}

/** As large as the rest of the page allows. */
export function drawPlan(paper: CardPaper): void {
  const { card, flow, imageOf } = paper;
  const image = imageOf(single('plan', card.plan));
  if (!image) return;
  flow.need(leastPlanHeight(paper));
  flow.y += PLAN_GAP;
  const size = image.scaleToFit(TEXT_WIDTH, flow.spaceLeft);
  const box = { x: PAGE.left + (TEXT_WIDTH - size.width) / 2, y: flow.y, ...size };
  flow.page.image(image, box);
  for (const pin of pinsOn(card)) drawPin(flow.page, pin, box, BLACK);
}
