import { byCode } from '../../domain/by-code';
import { splitVat } from '../../domain/catalogue/vat';
import { relatedWorks } from '../../domain/design/lines';
import { shownEmail } from '../../domain/email-spelling';
import { formatCents, formatDecimal } from '../../domain/money';
import type { Person, SheetRoom } from '../../domain/order/order';
import type { Cell } from './canvas';
import { beginSection, drawHeading, fullWidth } from './elements';
import {
  hasAnyPrice,
  isUnpriced,
  linePriceText,
  localTime,
  priceText,
  sumOf,
  visibleLines,
} from './figures';
import { rowHeight } from './flow';
import type { Paper } from './paper';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type Style } from './styles';
import { gap } from './typeset';

const AMOUNT_WIDTH = 130;
const SIGNING_SPACE = 48;
const SIGNATURE_WIDTH = (TEXT_WIDTH - 32) / 2;

interface Row {
  cells: Cell[];
  /** What is drawn along its top. */
  above?: 'rule' | 'strong rule' | 'lines to sign on';
}

/** The sums, the project's note, who confirmed and the lines to sign on, on one page if they fit. */
export function drawClosing(paper: Paper): void {
  const { flow, sheet, words } = paper;
  const isPriced = hasAnyPrice(sheet);
  const rooms = isPriced ? roomRows(paper) : [];
  const ending = [
    ...(isPriced ? totalRows(paper) : []),
    ...onRequestRows(paper),
    ...noteRows(paper),
    ...orderNoteRows(paper),
    ...signingRows(paper),
  ];
  const heightOf = (rows: Row[]): number =>
    rows.reduce((sum, { cells }) => sum + rowHeight(cells), 0);

  const height = heightOf([...rooms, ...ending]);
  if (isPriced) drawHeading(paper, words('prices'), height);
  else beginSection(paper, height);
  for (const row of rooms) drawRow(paper, row);
  flow.need(heightOf(ending));
  for (const row of ending) drawRow(paper, row);
}

function drawRow({ flow }: Paper, { cells, above }: Row): void {
  flow.row(cells, 0, (page, y) => {
    if (above === 'lines to sign on') {
      for (const { x, width } of cells)
        page.rule(y + SIGNING_SPACE, { x, right: x + width, isStrong: true });
    } else if (above) page.rule(y, { isStrong: above === 'strong rule' });
  });
}

function sumRow({ type }: Paper, name: string, amount: string, style: Style, padding = 5): Cell[] {
  const cell = (text: string, x: number, width: number): Cell => ({
    x,
    width,
    lines: [gap(padding), ...type.wrap(text, style, width), gap(padding)],
  });
  return [
    cell(name, PAGE.left, TEXT_WIDTH - AMOUNT_WIDTH),
    { ...cell(amount, PAGE.right - AMOUNT_WIDTH, AMOUNT_WIDTH), align: 'right' },
  ];
}

function roomRows(paper: Paper): Row[] {
  const { sheet, words, text } = paper;
  const sums = sheet.rooms.map((room) => roomSum(paper, room));
  for (const work of relatedWorks(sheet.lines.filter(({ hidden }) => hidden))) {
    const dropped = work.isDropped && work.replaces;
    const name = dropped ? words('leftOutWork', { name: text(dropped.name) }) : text(work.name);
    sums.push({ name: `${words('relatedWorks')}: ${name}`, amount: linePriceText(paper, work) });
  }
  return sums.map(({ name, amount }, index) => ({
    cells: sumRow(paper, name, amount, STYLES.body),
    above: index === 0 ? undefined : 'rule',
  }));
}

function roomSum(paper: Paper, room: SheetRoom): { name: string; amount: string } {
  const lines = visibleLines(paper.sheet, room.code);
  const [name, cents] = [paper.text(room.name), sumOf(lines)];
  if (lines.some(({ onRequest }) => onRequest)) {
    return cents === 0
      ? { name, amount: paper.words('onRequest') }
      : { name: paper.words('withoutOnRequest', { name }), amount: priceText(paper, cents) };
  }
  // Lines that cancel each other out are not what the apartment's price includes.
  const isLevel =
    cents === 0 && lines.some((line) => line.cents || line.isDropped || isUnpriced(line));
  return { name, amount: isLevel ? formatCents(0) : priceText(paper, cents) };
}

function onRequestRows(paper: Paper): Row[] {
  const { sheet, words, text } = paper;
  const things = sheet.lines
    .filter(({ onRequest }) => onRequest)
    .map(({ name, room }) => `${text(name)} (${text(byCode(sheet.rooms, room).name)})`);
  if (things.length === 0) return [];
  const note = words('notInTotal', { things: things.join('; ') });
  return [paragraph(paper, note, { ...STYLES.strong, color: COLORS.special }, 8)];
}

function totalRows(paper: Paper): Row[] {
  const { sheet, words, confirmation } = paper;
  const hasVat = sheet.vat !== '0';
  const totalLabel = words(hasVat ? 'totalWithVat' : 'total');
  const total: Row = {
    cells: sumRow(paper, totalLabel, formatCents(sheet.totalCents), STYLES.heading, 7),
    above: 'strong rule',
  };
  if (!hasVat) return [total];

  const { netCents, vatCents } = confirmation ?? splitVat(sheet.totalCents, sheet.vat);
  const style = { ...STYLES.body, color: COLORS.muted };
  const vatLabel = words('vat', { vat: formatDecimal(sheet.vat) });
  return [
    total,
    { cells: sumRow(paper, words('net'), formatCents(netCents), style, 1) },
    { cells: sumRow(paper, vatLabel, formatCents(vatCents), style, 1) },
  ];
}

function paragraph(paper: Paper, text: string, style: Style, gapAbove: number): Row {
  const cell = fullWidth(paper, text, style);
  return { cells: [{ ...cell, lines: [gap(gapAbove), ...cell.lines] }] };
}

function noteRows(paper: Paper): Row[] {
  const { sheet, words, text, confirmation } = paper;
  const included = sheet.includedPackageName;
  const notes: [string | false | null, Style][] = [
    [included && words('includedNote', { name: text(included) }), STYLES.note],
    [
      sheet.lines.some(isUnpriced) && words('unpricedNote'),
      { ...STYLES.note, color: COLORS.special },
    ],
    [!confirmation && words('notConfirmedNote'), STYLES.note],
  ];
  return notes.flatMap(([note, style]) => (note ? [paragraph(paper, note, style, 8)] : []));
}

function orderNoteRows(paper: Paper): Row[] {
  const note = paper.text(paper.sheet.project.orderNote ?? {});
  if (!note) return [];
  return [
    paragraph(paper, paper.words('orderNote'), STYLES.strong, 20),
    paragraph(paper, note, STYLES.body, 2),
  ];
}

function signingRows(paper: Paper): Row[] {
  const { sheet, type, words, confirmation, at, timezone } = paper;
  if (!confirmation) return [];
  const { buyer, buyers, helper } = confirmation;
  const named = ({ name, email }: Omit<Person, 'id'>): string =>
    name === email ? shownEmail(email) : `${name} (${shownEmail(email)})`;
  const statement = words(helper ? 'confirmedByStaff' : 'confirmedByBuyer', {
    buyer: buyer ? named(buyer) : '',
    staff: helper ? named(helper) : '',
    zone: timezone,
    ...localTime(at, timezone),
  });
  const signers = [
    ...buyers.map(({ name }) => ({ name: shownEmail(name), caption: words('buyerSigns') })),
    { name: sheet.company.name, caption: words('sellerSigns') },
  ];
  const signatures = signers.map(({ name, caption }, index): Cell => ({
    x: index % 2 === 0 ? PAGE.left : PAGE.right - SIGNATURE_WIDTH,
    width: SIGNATURE_WIDTH,
    lines: [
      gap(SIGNING_SPACE + 4),
      ...type.wrap(name, STYLES.strong, SIGNATURE_WIDTH),
      ...type.wrap(caption, STYLES.note, SIGNATURE_WIDTH),
    ],
  }));
  const pairs = signatures.flatMap((_, index) =>
    index % 2 === 0 ? [signatures.slice(index, index + 2)] : [],
  );
  return [
    paragraph(paper, words('confirmation'), STYLES.strong, 20),
    paragraph(paper, statement, STYLES.body, 2),
    ...pairs.map((cells): Row => ({ cells, above: 'lines to sign on' })),
  ];
}
