import Big from 'big.js';
import type { Decimal } from '../../domain/money';
import { cause } from '../causes/cause';
import type { Cell } from '../grids/grid';
import { quoted, Unreadable } from '../problem';
import { EURO, foreignCurrencyIn } from './currency';
import { readingsOf, withoutCurrency, withoutUnit } from './number-text';
import type { CellContext, Parser, ThreeDigits } from './parser';

const LARGEST = 1_000_000_000;

const MOST_PIECES = 999;

/** No photo of a sample shows this many metres, but many show this many centimetres. */
export const DOUBTFUL_METRES = 5;

const WIDEST_JOINT = 30;

const PER_METRE = { m: 1, cm: 100, mm: 1000 };

export const price: Parser<Decimal> = (cell, context) => {
  const label = labelOf(cell);
  const text = `${cell.text} ${label}`.trim();
  const currency = EURO.test(label) ? undefined : foreignCurrencyIn(text);
  if (currency) throw new Unreadable(cause('foreign-currency', { text: quoted(text), currency }));
  return within(-LARGEST, LARGEST, cell, decimalOf(cell, context, withoutCurrency, 'decimals'));
};

/** Accounting formats show nothing to pay as a dash. */
export const optionalPrice: Parser<Decimal> = (cell, context) =>
  /^[-–—−]$/.test(withoutCurrency(cell.text)) ? '0' : price(cell, context);

export const quantity: Parser<Decimal> = (cell, context) =>
  within(0, LARGEST, cell, decimalOf(cell, context, withoutUnit));

/** An allowance, a fee or a cost, none of which can be negative. */
export const amount: Parser<Decimal> = (cell, context) =>
  within(0, LARGEST, cell, price(cell, context));

export const packSize: Parser<Decimal> = (cell, context) =>
  within(0.001, LARGEST, cell, quantity(cell, context));

export const count: Parser<number> = (cell, context) =>
  whole(cell, within(1, MOST_PIECES, cell, decimalOf(cell, context, withoutUnit)));

export const percentage: Parser<Decimal> = (cell, context) => {
  const value = percentOf(cell, context) ?? decimalOf(cell, context);
  if (!cell.text.includes('%') && Big(value).gt(0) && Big(value).lt(1)) {
    const percent = Big(value).times(100).toFixed();
    throw new Unreadable(cause('ambiguous-percent', { text: quoted(cell.text), percent, value }));
  }
  return within(0, 100, cell, value);
};

/** From 0 to 1, or a percentage. */
export const share: Parser<number> = (cell, context) => {
  const percent = percentOf(cell, context);
  const value = percent ? Big(percent).div(100).toFixed() : decimalOf(cell, context);
  return Number(within(0, 1, cell, value));
};

export const metres: Parser<number> = (cell, context) => {
  const unitAtEnd = /(?<![a-z])[cm]?m$/;
  const unit = unitAtEnd.exec(labelOf(cell) || cell.text)?.[0] as
    keyof typeof PER_METRE | undefined;
  const value = Big(decimalOf(cell, context, (text) => text.replace(unitAtEnd, '')));
  if (!unit && value.gte(DOUBTFUL_METRES)) {
    throw new Unreadable(cause('maybe-centimetres', { value: value.toFixed() }));
  }
  return Number(within(0.001, 100, cell, value.div(PER_METRE[unit ?? 'm']).toFixed()));
};

export const jointMillimetres: Parser<number> = (cell, context) => {
  const value = decimalOf(cell, context, (text) => text.replace(/mm$/, ''));
  return Number(within(0, WIDEST_JOINT, cell, value));
};

export const degrees: Parser<number> = (cell, context) => {
  const value = decimalOf(cell, context, (text) => text.replace(/°$/, ''));
  return Number(within(-360, 360, cell, value));
};

export const wholeNumber: Parser<number> = (cell, context) =>
  whole(cell, within(-LARGEST, LARGEST, cell, decimalOf(cell, context)));

function whole({ text }: Cell, value: Decimal): number {
  if (Number.isInteger(Number(value))) return Number(value);
  throw new Unreadable(cause('not-whole', { text: quoted(text) }));
}

function percentOf(cell: Cell, context: CellContext): Decimal | undefined {
  if (cell.stored?.type === 'number') return cell.stored.isPercent ? cell.stored.value : undefined;
  if (!cell.text.includes('%')) return undefined;
  return decimalOf(cell, context, (text) => text.replace(/%$/, ''));
}

/** What a number cell's format shows beside its digits. */
function labelOf({ stored }: Cell): string {
  return (stored?.type === 'number' && stored.label) || '';
}

/** `unusual` is what the digits after the mark in `1.355` seldom are in this kind of number. */
function decimalOf(
  cell: Cell,
  context: CellContext,
  withoutLabel = (text: string): string => text,
  unusual: ThreeDigits = 'thousands',
): Decimal {
  const shown = quoted(cell.text);
  if (cell.mergedFrom === 'left') {
    throw new Unreadable(cause('merged-number', { text: shown }));
  }
  if (cell.stored?.type === 'date') {
    throw new Unreadable(cause('number-became-date', { text: cell.text }));
  }
  if (cell.stored?.type === 'number' && !cell.stored.isPercent) return cell.stored.value;

  // Shops raise the cents, and a footnote may have two digits too.
  if (/^[^.,]*\d[.,]?[¹²³⁰⁴-⁹₀-₉]{2}(?![)⁾])/.test(cell.text)) {
    throw new Unreadable(cause('raised-digits', { text: shown }));
  }

  const { '.': withPoint, ',': withComma } = readingsOf(withoutLabel(cell.baseline ?? cell.text));
  if (withPoint !== undefined && withComma !== undefined && withPoint !== withComma) {
    return resolveAmbiguity(cell.text, { '.': withPoint, ',': withComma }, unusual, context);
  }
  const value = withPoint ?? withComma;
  if (value === undefined) throw new Unreadable(cause('not-a-number', { text: shown }));
  return value;
}

function resolveAmbiguity(
  text: string,
  readings: Record<'.' | ',', Decimal>,
  unusual: ThreeDigits,
  context: CellContext,
): Decimal {
  const written = text.includes(',') ? ',' : '.';
  const thousands = readings[written === ',' ? '.' : ','];
  const evidence = context.decimalMark();
  const meaning = evidence?.mark === written ? 'decimals' : 'thousands';
  if (!evidence || (meaning === unusual && !evidence.columnShows[meaning])) {
    const fraction = Big(readings[written]).toFixed(4).replace('.', written);
    throw new Unreadable(
      cause('ambiguous-number', { text: quoted(text), mark: written, thousands, fraction }),
    );
  }
  const value = readings[evidence.mark];
  if (evidence.mark !== written || !evidence.isFromThisSheet) {
    context.warn(cause('inferred-number', { text: quoted(text), value, mark: evidence.mark }));
  }
  return value;
}

function within(least: number, most: number, cell: Cell, value: Decimal): Decimal {
  const shown = quoted(cell.text);
  if (Big(value).gt(most)) throw new Unreadable(cause('too-large', { text: shown, limit: most }));
  if (Big(value).gte(least)) return value;
  throw new Unreadable(
    least === 0
      ? cause('negative', { text: shown })
      : cause('too-small', { text: shown, limit: least }),
  );
}
