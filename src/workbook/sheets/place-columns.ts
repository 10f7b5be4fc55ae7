import { cause, type Cause } from '../causes/cause';
import { columnLetters, isOwn, type Cell, type GridRow } from '../grids/grid';
import { isSlipOf, suggestIfNear } from '../nearest';
import { quoted, type Findings } from '../problem';
import { EXPLANATION_COLUMN, type SheetName } from '../sheet-names';
import { foreignCurrencyIn } from '../values/currency';
import { columnNamer, isNote, properName } from './column-names';
import { objectionToRemark, type PriceRemark } from './remarks';
import { isMeasure, PRICE_COLUMNS } from './schemas';
import type { Header } from './table';

/** Each is 0 when its column is missing, so a column that may be it cannot be passed over. */
const OPTIONAL_PRICE: Partial<Record<SheetName, string>> = {
  materials: 'install_price',
  options: 'additional_price',
};

/** Losing one changes a price or an order, so even a name that only contains it is suspect. */
const WEIGHTY =
  /(?:^|_)(install_price|additional_price|applies_to_all|hidden|packages|buyers|deadline|optional|max_count|credit_percent|allowance|on_request)(?:_|$)/;

/** Losing one changes no price, and lists have columns of their own with names near these. */
const LIGHT = [
  'cost_price',
  'photos',
  'floor',
  'buyer_names',
  'phones',
  ...['pattern', 'piece_length_m', 'piece_width_m', 'grout_color', 'grout_width_mm'],
];

/** With a short word or two at most, as in `30 €/m²`. A bar code or `0017` is no amount. */
const AMOUNT = /^\D{0,5}(?!0\d|\d{8})\d[\d .,']*(?:\D{0,10}|\D{0,6}m2)$/;

/** Where the header has each known column. */
export function placeColumns(
  sheet: SheetName,
  header: GridRow,
  known: string[],
  findings: Findings,
): Pick<Header, 'positions' | 'others' | 'priceRemarks'> {
  const nameOf = columnNamer(known);
  const named = header.cells.flatMap((cell, index) => {
    const found = cell && cell.mergedFrom !== 'left' && nameOf(cell.baseline ?? cell.text);
    return found ? { ...found, index, cell } : [];
  });
  const positions = new Map<string, number>();
  const priceRemarks: PriceRemark[] = [];
  for (const { name, remark, index, cell } of named) {
    // Beside `Unit price`, `Unit price (2034)` is some other column.
    if (remark && named.some((other) => other.name === name && !other.remark)) continue;
    const first = positions.get(name);
    const objection =
      first !== undefined
        ? cause('duplicate-column', { first: columnLetters(first), second: columnLetters(index) })
        : cell.isStruck
          ? cause('struck-cell', { text: quoted(cell.text) })
          : objectionToRemark(sheet, name, remark);
    const place = { sheet, row: header.number, column: name };
    if (objection) findings.refuse(place, objection);
    else if (PRICE_COLUMNS.includes(name)) priceRemarks.push({ place, words: remark });
    if (first === undefined) positions.set(name, index);
  }
  const read = new Set(positions.values());
  const others = header.cells.flatMap((cell, index) => (cell && !read.has(index) ? cell.text : []));
  return { positions, others, priceRemarks };
}

/** Notes each column that is not read, and refuses one that may have been meant to be. */
export function judgeOtherColumns(
  sheet: SheetName,
  header: GridRow,
  body: GridRow[],
  positions: Map<string, number>,
  absent: string[],
  findings: Findings,
): void {
  const read = new Set(positions.values());
  const width = body.reduce((most, row) => Math.max(most, row.cells.length), header.cells.length);
  for (let index = 0; index < width; index += 1) {
    const head = header.cells[index];
    const written = head?.mergedFrom === 'left' ? undefined : head?.text;
    const name = properName(written ?? '');
    if (read.has(index) || isNote(written ?? '') || name === EXPLANATION_COLUMN) continue;
    const cells = body.map((row) => row.cells[index]).filter(isOwn);
    if (written === undefined && cells.length === 0) continue;

    const place = { sheet, row: header.number, column: written ?? columnLetters(index) };
    // A measure that groups name in vain is refused at their rows.
    const lacking = absent.filter((column) => !isMeasure(sheet, column) && !LIGHT.includes(column));
    const objection = objectionToColumn(sheet, name.replace(/_?%$/, '_percent'), cells, lacking);
    if (objection) findings.refuse(place, { ...objection, hints: [cause('mark-column-as-note')] });
    else if (written === undefined) findings.warn(place, cause('nameless-column'));
    else if (sheet === 'roombook') findings.warn(place, cause('unused-measure'));
    else findings.warn(place, cause('unknown-column', {}, suggestIfNear(name, absent)));
  }
}

function objectionToColumn(
  sheet: SheetName,
  name: string,
  cells: Cell[],
  absent: string[],
): Cause | undefined {
  const meant = absent.find((column) => mayMean(name, column));
  if (meant) return cause('misnamed-column', { meant: quoted(meant) });

  const price = OPTIONAL_PRICE[sheet];
  if (!price) return undefined;
  const currency = cells.find(({ text }) => foreignCurrencyIn(text) === text)?.text;
  if (currency) return cause('foreign-currency', { text: quoted(currency), currency });
  const filled = cells.filter(({ text }) => !/^[-–—]$/.test(text));
  const amounts = filled.filter(isAmount).length;
  const isOfAmounts = amounts > 0 && amounts * 2 >= filled.length;
  return isOfAmounts && absent.includes(price) ? cause('maybe-prices', { price }) : undefined;
}

function mayMean(name: string, column: string): boolean {
  // `name_fi` is in a language that we lack, but `ee` is how many would write Estonian.
  const [, field] = /^(.+_)(?!ee)[a-z]{2}$/.exec(name) ?? [];
  if (field && column.slice(0, -2) === field) return false;
  return WEIGHTY.exec(name)?.[1] === column || isSlipOf(name.replace(/_[^a-z].*$/, ''), column);
}

function isAmount({ text, stored }: Cell): boolean {
  // `A12` is a code, where `kr 12` is an amount.
  const isCode = /^\p{L}+-?\d/u.test(text) && !/^eur/i.test(text) && !foreignCurrencyIn(text);
  return stored?.type !== 'date' && AMOUNT.test(text) && !isCode && !/\.\d+\.\d{4}/.test(text);
}
