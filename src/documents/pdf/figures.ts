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
