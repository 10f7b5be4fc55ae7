import { isListed } from '../../domain/design/lines';
import {
  formatCents,
  formatDecimal,
  formatDifference,
  sumCents,
  type Cents,
} from '../../domain/money';
import type { Sheet, SheetLine } from '../../domain/order/order';
import type { Paper, PdfContent } from './paper';
import { unitName } from './wording';

/** Lines that cancel each other out still count. */
export function hasAnyPrice({ lines, totalCents }: Sheet): boolean {
  return totalCents !== 0 || lines.some(({ cents, onRequest }) => cents !== 0 || onRequest);
}

export function isUnpriced({ special }: SheetLine): boolean {
  return special?.isPriced === false;
}

/** A change also lists what it takes away. */
export function visibleLines({ sheet, revision }: PdfContent, room: string): SheetLine[] {
  return sheet.lines.filter(
    (line) => line.room === room && !line.hidden && (isListed(line) || revision?.kind === 'change'),
  );
}

export function sumOf(lines: SheetLine[]): Cents {
  return sumCents(lines.map(({ cents }) => cents));
}

/** With an included package, prices are differences from it. */
export function priceText({ sheet, words }: Paper, cents: Cents): string {
  if (sheet.includedPackageName === null) return hasAnyPrice(sheet) ? formatCents(cents) : '';
  return cents === 0 ? words('included') : formatDifference(cents);
}

/** What is left out or has no price yet is never said to be included. */
export function linePriceText(paper: Paper, line: SheetLine): string {
  if (isUnpriced(line)) return paper.words('unpriced');
  if (line.onRequest) return paper.words('onRequest');
  if (line.isDropped && line.cents === 0) return paper.words('noCredit');
  if (line.count === 0 && line.cents === 0) return formatCents(0);
  return priceText(paper, line.cents);
}

export function quantityText({ locale }: Paper, { quantity, unit, count }: SheetLine): string {
  if (count === 0) return '–';
  return `${formatDecimal(quantity)} ${unitName(unit, locale)}`;
}

/** `24.12.2030` and `18:05` in every language. */
export function localTime(at: string, timeZone: string): { date: string; time: string } {
  const instant = new Date(at);
  return {
    date: instant.toLocaleDateString('de-DE', { timeZone, dateStyle: 'medium' }),
    time: instant.toLocaleTimeString('de-DE', { timeZone, timeStyle: 'short' }),
  };
}

/** How a line's price came about, where that is more than one option in place of another. */
export function priceNotes(paper: Paper, line: SheetLine): string[] {
  // Its figures would tell the next buyers what the earlier ones paid.
  if (line.ownIncluded && line.cents === 0) return [];
  return [allowanceNote, piecesNote, creditNote].flatMap((note) => note(paper, line) ?? []);
}

function allowanceNote(
  { words, locale }: Paper,
  { allowance, unit }: SheetLine,
): string | undefined {
  if (!allowance) return undefined;
  const perUnit = (cents: number): string => `${formatCents(cents)}/${unitName(unit, locale)}`;
  const limit = words('allowance', { limit: perUnit(allowance.cents) });
  const { unitCents } = allowance;
  return unitCents === undefined
    ? limit
    : `${limit} ${words('unitPrice', { price: perUnit(unitCents) })}`;
}

function piecesNote({ words }: Paper, { count, basis }: SheetLine): string | undefined {
  if (count < 2 || !basis?.pieceCents) return undefined;
  const pieces = `${count} × ${formatCents(basis.pieceCents)}`;
  if (basis.includedCents === 0) return pieces;
  return words('lessIncluded', { pieces, included: formatCents(basis.includedCents) });
}

function creditNote({ words }: Paper, { cents, isDropped, basis }: SheetLine): string | undefined {
  if (cents >= 0 || !basis || basis.creditPercent === '100') return undefined;
  const percent = formatDecimal(basis.creditPercent);
  return isDropped
    ? words('priceCredited', { percent, included: formatCents(basis.includedCents) })
    : words('savingCredited', { percent });
}
