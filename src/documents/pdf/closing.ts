import { byCode } from '../../domain/by-code';
import { splitVat } from '../../domain/catalogue/vat';
import { formatDate } from '../../domain/dates';
import { relatedWorks } from '../../domain/design/lines';
import { shownEmail } from '../../domain/email-spelling';
import { formatCents, formatDecimal, formatDifference } from '../../domain/money';
import type { Person, SheetRoom } from '../../domain/order/order';
import { changesOf, stageNames } from '../order-words';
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
import type { Paper, RevisionEntry } from './paper';
import { isImposed, tellsOfRevisions } from './status';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type Style } from './styles';
import { gap } from './typeset';

const AMOUNT_WIDTH = 130;
const SIGNING_SPACE = 48;
const SIGNATURE_WIDTH = (TEXT_WIDTH - 32) / 2;

type Revision = NonNullable<Paper['revision']>;

interface Row {
  cells: Cell[];
  /** What is drawn along its top. */
  above?: 'rule' | 'strong rule' | 'lines to sign on';
}

interface Sum {
  name: string;
  amount: string;
}

/** The sums, the project's note, who confirmed and the lines to sign on, on one page if they fit. */
export function drawClosing(paper: Paper): void {
  const { flow, sheet, words, revision, revisions } = paper;
  const isChange = revision?.kind === 'change';
  const hasTotal = hasAnyPrice(sheet) || tellsOfRevisions(paper);
  const parts = tableRows(paper, [
    ...(isChange ? changeSums(paper) : hasAnyPrice(sheet) ? roomSums(paper) : []),
    ...feeSums(paper),
  ]);
  const ending = [
    ...(hasTotal ? totalRows(paper) : []),
    ...onRequestRows(paper),
    ...noteRows(paper),
    ...orderNoteRows(paper),
    ...signingRows(paper),
  ];
  const heightOf = (rows: Row[]): number =>
    rows.reduce((sum, { cells }) => sum + rowHeight(cells), 0);

  if (revisions) {
    const rows = historyRows(paper, revisions);
    drawHeading(paper, words('revisions'), heightOf(rows));
    for (const row of rows) drawRow(paper, row);
  }
  const height = heightOf([...parts, ...ending]);
  if (parts.length > 0) drawHeading(paper, words(isChange ? 'changes' : 'prices'), height);
  else beginSection(paper, height);
  for (const row of parts) drawRow(paper, row);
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

function tableRows(paper: Paper, sums: Sum[]): Row[] {
  return sums.map(({ name, amount }, index) => ({
    cells: sumRow(paper, name, amount, STYLES.body),
    above: index === 0 ? undefined : 'rule',
  }));
}

function historyRows(paper: Paper, revisions: RevisionEntry[]): Row[] {
  const { sheet, words, locale } = paper;
  const sums = revisions.map((revision) => {
    const { number, kind, confirmedOn, feeCents, wasReserved, amountCents } = revision;
    const facts = [
      words('revisionTitle', { number, kind: words(kind) }),
      formatDate(confirmedOn),
      stageNames(revision, locale),
      feeCents !== 0 && words('withFee', { fee: formatCents(feeCents) }),
      wasReserved && words('whileReserved'),
    ];
    return { name: facts.filter(Boolean).join(' · '), amount: formatCents(amountCents) };
  });
  const total = sumRow(paper, words('total'), formatCents(sheet.totalCents), STYLES.strong);
  return [...tableRows(paper, sums), { cells: total, above: 'rule' }];
}

function changeSums({ sheet, revision, locale }: Paper): Sum[] {
  const change = { lines: sheet.lines, replaced: revision?.replaced ?? [] };
  return changesOf(change, sheet.rooms, locale).map(({ text, cents }) => ({
    name: text,
    amount: formatDifference(cents),
  }));
}

/** All that an order's total holds beyond its lines is fees. */
function feeSums({ sheet, words, revision }: Paper): Sum[] {
  const cents = revision?.feeCents ?? sheet.totalCents - sumOf(sheet.lines);
  const name = words(revision ? 'fee' : 'fees');
  return cents === 0 ? [] : [{ name, amount: formatDifference(cents) }];
}

function roomSums(paper: Paper): Sum[] {
  const { sheet, words, text } = paper;
  const sums = sheet.rooms.map((room) => roomSum(paper, room));
  for (const work of relatedWorks(sheet.lines.filter(({ hidden }) => hidden))) {
    const dropped = work.isDropped && work.replaces;
    const name = dropped ? words('leftOutWork', { name: text(dropped.name) }) : text(work.name);
    sums.push({ name: `${words('relatedWorks')}: ${name}`, amount: linePriceText(paper, work) });
  }
  return sums;
}

function roomSum(paper: Paper, room: SheetRoom): Sum {
  const lines = visibleLines(paper, room.code);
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
  const { sheet, words, revision } = paper;
  const { vatParts = [{ vat: sheet.vat, ...splitVat(sheet.totalCents, sheet.vat) }] } = paper;
  const hasVat = vatParts.some(({ vat }) => vat !== '0');
  const isAmount = revision !== undefined && tellsOfRevisions(paper);
  const name = isAmount ? 'amount' : 'total';
  const label = words(hasVat ? `${name}WithVat` : name);

  const style = { ...STYLES.body, color: COLORS.muted };
  const rates = (hasVat ? vatParts : []).flatMap(({ netCents, vatCents, ...part }) => {
    const vat = formatDecimal(part.vat);
    const net = words(vatParts.length > 1 ? 'netAtRate' : 'net', { vat });
    return [
      { cells: sumRow(paper, net, formatCents(netCents), style, 1) },
      { cells: sumRow(paper, words('vat', { vat }), formatCents(vatCents), style, 1) },
    ];
  });
  const rows: Row[] = [
    {
      cells: sumRow(paper, label, formatCents(sheet.totalCents), STYLES.heading, 7),
      above: 'strong rule',
    },
    ...rates,
  ];
  if (!isAmount) return rows;
  const soFar = formatCents(revision.orderTotalCents);
  const strong = { ...STYLES.strong, size: 11, leading: 14 };
  return [...rows, { cells: sumRow(paper, words('totalSoFar'), soFar, strong, 8) }];
}

function paragraph(paper: Paper, text: string, style: Style, gapAbove: number): Row {
  const cell = fullWidth(paper, text, style);
  return { cells: [{ ...cell, lines: [gap(gapAbove), ...cell.lines] }] };
}

function noteRows(paper: Paper): Row[] {
  const { sheet, words, text, order, agreed = [] } = paper;
  const resold = sheet.lines.filter(({ ownIncluded }) => ownIncluded);
  const isAllResold = resold.length > 0 && resold.length === sheet.lines.length;
  const included = !isAllResold && sheet.includedPackageName;
  const notes: [string | false | null, Style][] = [
    [included && words('includedNote', { name: text(included) }), STYLES.note],
    [resold.length > 0 && words('resoldNote'), STYLES.note],
    [
      sheet.lines.some(isUnpriced) && words('unpricedNote'),
      { ...STYLES.note, color: COLORS.special },
    ],
    [!order && words(agreed.length > 0 ? 'partlyAgreedNote' : 'notConfirmedNote'), STYLES.note],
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

/** Who made the revision, and when. What the command line did, the company did. */
function statementOf(paper: Paper, { kind, buyer, helper }: Revision): string {
  const { sheet, words, at, timezone } = paper;
  const named = ({ name, email }: Person): string =>
    name === email || !email ? shownEmail(name) : `${name} (${shownEmail(email)})`;
  const by = helper ? 'ByStaff' : 'ByBuyer';
  const statement = {
    confirmation: buyer ? (`confirmed${by}` as const) : 'recordedByStaff',
    change: buyer ? (`accepted${by}` as const) : 'recordedByStaff',
    'close-out': 'closedByStaff',
    resale: 'resoldByStaff',
  } as const;
  return words(statement[kind], {
    buyer: buyer ? named(buyer) : '',
    staff: helper?.id ? named(helper) : sheet.company.name,
    zone: timezone,
    ...localTime(at, timezone),
  });
}

function signingRows(paper: Paper): Row[] {
  const { sheet, type, words, revision } = paper;
  if (!revision) return [];
  const statement = statementOf(paper, revision);
  if (isImposed(paper)) return [paragraph(paper, statement, STYLES.body, 20)];
  const { buyers } = revision;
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
