import { formatCents, formatDecimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import type { Paper } from './paper';
import { unitName } from './wording';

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
