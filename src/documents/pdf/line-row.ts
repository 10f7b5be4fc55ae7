import { firstOf, underHeadings } from '../../domain/by-code';
import { findSlot } from '../../domain/design/design';
import { formatCents, formatDecimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import { newCodeOf } from '../../domain/order/purchases';
import { heldText } from '../order-words';
import type { Canvas, Cell } from './canvas';
import { fullWidth, label } from './elements';
import { hasAnyPrice, isUnpriced, linePriceText, priceNotes, quantityText } from './figures';
import { rowHeight, TALLEST_UNBROKEN_ROW } from './flow';
import type { Paper } from './paper';
import { single } from './pictures';
import { pinLines } from './pins';
import { COLORS, PAGE, STYLES, type Style } from './styles';
import { gap, type TextLine } from './typeset';

const THUMBNAIL = 38;
const PADDING = 6;

const COLUMNS = {
  material: { x: PAGE.left + 48, width: 226 },
  product: { x: PAGE.left + 286, width: 90 },
  quantity: { x: PAGE.left + 380, width: 48, align: 'right' },
  price: { x: PAGE.right - 64, width: 64, align: 'right' },
} satisfies Record<string, Omit<Cell, 'lines'>>;

type Column = keyof typeof COLUMNS;

/** It has no prices, and its products get their room. */
const HAND_OVER_COLUMNS = {
  ...COLUMNS,
  material: { ...COLUMNS.material, width: 250 },
  product: { x: PAGE.left + 310, width: 130 },
  quantity: { ...COLUMNS.price, x: PAGE.right - 52, width: 52 },
};

function columnsOf({ handOver }: Paper): typeof COLUMNS {
  return handOver ? HAND_OVER_COLUMNS : COLUMNS;
}

export const COLUMN_HEADS_HEIGHT = STYLES.label.leading + 3;

export function drawColumnHeads(paper: Paper): void {
  const { flow, sheet, words } = paper;
  const heads: Column[] = ['material', 'product', 'quantity'];
  if (hasAnyPrice(sheet) || sheet.includedPackageName) heads.push('price');
  for (const name of heads) {
    const lines = [{ text: words(name).toUpperCase(), style: STYLES.label }];
    flow.page.text({ ...columnsOf(paper)[name], lines }, flow.y);
  }
  flow.y += COLUMN_HEADS_HEIGHT;
  flow.page.rule(flow.y, { isStrong: true });
}

interface LineRow {
  height: number;
  draw(): void;
}

/** A heading stays on one page with the first line under it. */
function headingRow(paper: Paper, heading: string, next: LineRow): LineRow {
  const { flow } = paper;
  const cell = fullWidth(paper, heading, { ...STYLES.strong, size: 11, leading: 14 });
  const cells = [{ ...cell, lines: [gap(2 * PADDING), ...cell.lines, gap(PADDING - 2)] }];
  return {
    height: rowHeight(cells),
    draw() {
      flow.need(rowHeight(cells) + Math.min(next.height, TALLEST_UNBROKEN_ROW));
      flow.row(cells);
      flow.page.rule(flow.y);
    },
  };
}

export function lineRows(paper: Paper, lines: SheetLine[]): LineRow[] {
  return underHeadings(lines, ({ heading = {} }) => paper.text(heading)).flatMap(
    ([heading, under]) => {
      const rows = under.map((line) => lineRow(paper, line));
      return heading ? [headingRow(paper, heading, firstOf(rows)), ...rows] : rows;
    },
  );
}

function lineRow(paper: Paper, line: SheetLine): LineRow {
  const { flow } = paper;
  const cells = cellsOf(paper, line);
  const minHeight = PADDING + THUMBNAIL;
  return {
    height: Math.max(minHeight, rowHeight(cells)) + PADDING,
    draw() {
      flow.row(cells, minHeight, (page, y) => drawThumbnail(paper, line, page, y + PADDING));
      flow.y += PADDING;
      flow.page.rule(flow.y);
    },
  };
}

function cellsOf(paper: Paper, line: SheetLine): Cell[] {
  const { type, words, text } = paper;
  const { special } = line;
  const columns = columnsOf(paper);
  const isLeftOut = line.count === 0;
  const before = findSlot(paper.revision?.replaced ?? [], line);
  // Two things that it takes the place of would be one too many.
  const replaces = before && !line.isDropped ? null : line.replaces;
  const set = (column: Column, content: string | null, style: Style): TextLine[] =>
    type.wrap(content ?? '', style, columns[column].width);
  const warning = { ...STYLES.strong, color: COLORS.special };
  const finishing = text(line.finishing);
  const { url = null, productType = null, today } = paper.handOver?.get(line.material) ?? {};
  const code = newCodeOf(line, today);
  const linkStyle = { ...STYLES.detail, color: COLORS.link };

  const group = label(paper, text(line.groupName), columns.material.width);
  // A line that is left out holds only the option that waits for its return.
  const option = isLeftOut
    ? set('material', words('leftOut'), STYLES.strong)
    : [
        ...set('material', text(line.name) || words('special'), STYLES.strong),
        ...set('material', finishing && words('finishing', { text: finishing }), STYLES.detail),
        ...set('material', text(line.description), special ? STYLES.detail : STYLES.note),
        ...set('material', url, linkStyle).map((part) => ({ ...part, link: url ?? undefined })),
        ...pinLines(paper, line, columns.material.width),
        ...(special?.files ?? []).flatMap(({ name }) =>
          set('material', words('attachment', { name }), STYLES.note),
        ),
      ];
  const material = [
    ...group,
    ...option,
    ...set('material', replaces && words('replaces', { name: text(replaces.name) }), STYLES.note),
    ...priceNotes(paper, line).flatMap((note) => set('material', note, STYLES.note)),
    ...set('material', before ? beforeText(paper, before) : null, {
      ...STYLES.detail,
      weight: 'semibold',
    }),
  ];
  const product = special
    ? set('product', words('special'), warning)
    : [
        ...set('product', line.manufacturer, STYLES.body),
        ...set('product', productType, STYLES.detail),
        ...set('product', line.productCode, { ...STYLES.detail, weight: 'semibold' }),
        ...set('product', code ? words('orderedAs', { code }) : null, STYLES.strong),
        ...set('product', words('materialId', { code: line.material }), STYLES.note),
      ];
  const priceStyle = line.cents === 0 ? { ...STYLES.body, color: COLORS.muted } : STYLES.strong;
  const lacksPrice = isUnpriced(line) || line.onRequest;
  const agreedStyle: Style = { ...STYLES.detail, weight: 'semibold', color: COLORS.confirmed };
  const price = [
    ...set('price', linePriceText(paper, line), lacksPrice ? warning : priceStyle),
    ...set('price', findSlot(paper.agreed ?? [], line) ? words('agreed') : null, agreedStyle),
  ];

  const besideName = gap(PADDING + STYLES.label.leading - 1);
  const each = line.count > 1 ? (line.basis?.quantity ?? '1') : '1';
  const quantity = [
    ...set('quantity', quantityText(paper, line), STYLES.body),
    ...set('quantity', each === '1' ? null : `${line.count} × ${formatDecimal(each)}`, STYLES.note),
  ];
  return [
    { ...columns.material, lines: [gap(PADDING - 1), ...material] },
    { ...columns.product, lines: isLeftOut ? [] : [besideName, ...product] },
    { ...columns.quantity, lines: [besideName, ...quantity] },
    { ...columns.price, lines: [besideName, ...price] },
  ];
}

function beforeText(paper: Paper, line: SheetLine): string {
  const held = heldText(line, paper.locale);
  const before = line.cents === 0 ? held : `${held}, ${formatCents(line.cents)}`;
  return paper.words('agreedBefore', { before });
}

function drawThumbnail({ imageOf }: Paper, line: SheetLine, page: Canvas, y: number): void {
  const box = { x: PAGE.left, y, width: THUMBNAIL, height: THUMBNAIL };
  if (line.special) {
    const style = { ...STYLES.heading, leading: THUMBNAIL, color: COLORS.special };
    page.fill(box, COLORS.specialGround, COLORS.special);
    page.text({ ...box, lines: [{ text: '!', style }], align: 'center' }, y);
    return;
  }
  if (line.count === 0) {
    const style = { ...STYLES.heading, leading: THUMBNAIL, color: COLORS.muted };
    page.fill(box, COLORS.paper, COLORS.rule);
    page.text({ ...box, lines: [{ text: '–', style }], align: 'center' }, y);
    return;
  }
  // The outline keeps a white tile apart from the paper. Half of it shows around a picture.
  page.fill(box, line.color ?? COLORS.blank, COLORS.rule);
  const swatch = imageOf(single('swatch', line.swatch));
  if (swatch) page.image(swatch, box);
}
