/** A whole number of euro cents. */
export type Cents = number;

/** An exact decimal in its shortest form: `27.9`, `-150`, `0`. Never an exponent. */
export type Decimal = string;

const NO_BREAK_SPACE = '\u00a0';
const MINUS = '\u2212';

/**
 * Estonian number format in every language. Written out because `Intl` would take the
 * amount through a binary fraction, and browsers disagree on grouping four digits.
 */
export function formatDecimal(value: Decimal): string {
  const [whole = '', fraction] = value.split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE).replace('-', MINUS);
  return fraction === undefined ? grouped : `${grouped},${fraction}`;
}

/** `123450` gives `1234.50`. */
export function centsToEuros(cents: Cents): string {
  const digits = String(Math.abs(cents)).padStart(3, '0');
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** `1 234,50 €` */
export function formatCents(cents: Cents): string {
  return `${formatDecimal(centsToEuros(cents))}${NO_BREAK_SPACE}€`;
}

/** A workbook's price, which may hold fractions of a cent: `27,90 €`, `0,125 €` */
export function formatEuros(value: Decimal): string {
  const [whole, fraction = ''] = value.split('.');
  return `${formatDecimal(`${whole}.${fraction.padEnd(2, '0')}`)}${NO_BREAK_SPACE}€`;
}

/** `+420,00 €` or `−120,00 €` */
export function formatDifference(cents: Cents): string {
  return `${cents > 0 ? '+' : ''}${formatCents(cents)}`;
}

export function sumCents(amounts: Iterable<Cents>): Cents {
  let sum = 0;
  for (const amount of amounts) sum += amount;
  return sum;
}

/** `27.9` is 279 with one decimal place. */
export function digitsOf(value: Decimal): [digits: bigint, places: number] {
  const [whole = '', fraction = ''] = value.split('.');
  return [BigInt(whole + fraction), fraction.length];
}

/** Exact, in integers, since big.js would cost the first room 3 kB. */
export type Fraction = [numerator: bigint, denominator: bigint];

export function fractionOf(value: Decimal): Fraction {
  const [digits, places] = digitsOf(value);
  return [digits, BigInt(`1${'0'.repeat(places)}`)];
}

/** Half away from zero. */
export function rounded([numerator, denominator]: Fraction): Cents {
  const half = numerator < 0n ? -denominator : denominator;
  return Number((2n * numerator + half) / (2n * denominator));
}

export function percentOf(cents: Cents, percent: Decimal): Cents {
  const [numerator, denominator] = fractionOf(percent);
  return rounded([BigInt(cents) * numerator, 100n * denominator]);
}
