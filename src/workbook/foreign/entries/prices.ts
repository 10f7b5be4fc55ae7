import { once } from '../../../domain/by-code';
import { cause } from '../../causes/cause';
import type { Cells } from '../../merging/cells';
import { quoted } from '../../problem';
import { foreignCurrencyIn } from '../../values/currency';
import { amount, percentage, price } from '../../values/numbers';
import { knownUnit, unit as asUnit, yesOrNo } from '../../values/words';
import type { Project } from '../project';
import { headerOf, type Column, type List } from '../survey/column';
import { converterFor, type VatBasis } from '../vat';
import { anyOf, fold } from '../words/fold';
import { NO_CHARGE, ON_REQUEST } from '../words/rows';
import { unitAfter, withoutUnit, type Entry } from './entry';

const CURRENCY = anyOf('valuuta, currency, curr, währung, валюта');
const PER_MANY = anyOf('hinnaühik, price unit, preiseinheit, =pe');
const UNIT_IN_HEADER = /(?:\/| per | pro | je | за ) ?(\p{L}[\p{L}²2.]*(?: м)?)|(m[²2])/giu;

/** Columns that are not taken, and still change what a price means. */
const qualifiersOf = once(({ columns }: List) => ({
  currency: columns.find((column) => CURRENCY.test(fold(headerOf(column)))),
  perMany: columns.find((column) => !column.role && PER_MANY.test(fold(headerOf(column)))),
}));

const unitInHeader = once((column: Column) =>
  [...headerOf(column).matchAll(UNIT_IN_HEADER)]
    .map(([, per, area]) => knownUnit(per ?? area ?? ''))
    .find(Boolean),
);

export type Prices = Record<string, string | boolean | undefined>;

/** Gives a function that reads a row's prices, as the project keeps them. */
export function priceReader(
  project: Project,
  bases: Map<List, VatBasis | undefined>,
): (entry: Entry) => Prices {
  const converters = new Map<Column, ReturnType<typeof converterFor>>();

  return (entry) => {
    refuseQualified(entry);
    const rate = entry.read('vat', percentage);
    function read(role: string, parse = price): string | undefined {
      const [column, cell] = [entry.column(role), entry.cell(role)];
      const value = cell && entry.read(role, parse, withoutUnit(cell));
      if (!column || value === undefined) return undefined;
      const convert =
        converters.get(column) ?? converterFor(column, bases.get(entry.list), project);
      converters.set(column, convert);
      return convert(value, rate);
    }
    const says = (role: string, words: RegExp): boolean => {
      const text = entry.cell(role)?.text ?? '';
      return !/\d/.test(text) && words.test(fold(text));
    };

    const prices: Prices = {};
    const isFlagged = entry.read('on_request', yesOrNo) === true;
    const isOnRequest = isFlagged || says('unit_price', ON_REQUEST);
    if (entry.column('unit_price') || isFlagged) {
      if (!isOnRequest && !entry.cell('unit_price'))
        entry.refuse('unit_price', cause('no-price-yet'));
      if (isFlagged && /\d/.test(entry.cell('unit_price')?.text ?? ''))
        entry.refuse('unit_price', cause('priced-on-request'));
      prices.on_request = isOnRequest;
      prices.unit_price = isOnRequest ? undefined : read('unit_price');
    }
    for (const role of ['install_price', 'additional_price'].filter((one) => entry.column(one))) {
      const isNone = says(role, NO_CHARGE) || (isOnRequest && says(role, ON_REQUEST));
      prices[role] = isNone ? undefined : read(role);
    }
    if (entry.cell('cost_price') && !says('cost_price', ON_REQUEST))
      prices.cost_price = read('cost_price', amount);
    return prices;
  };
}

function refuseQualified(entry: Entry): void {
  const { currency: inCurrency, perMany } = qualifiersOf(entry.list);
  const text = (inCurrency && entry.cell(inCurrency)?.text) ?? '';
  const currency = foreignCurrencyIn(text);
  if (inCurrency && currency)
    entry.refuse(inCurrency, cause('foreign-currency', { text: quoted(text), currency }));
  const many = perMany && entry.cell(perMany)?.text;
  if (many && parseInt(many) > 1) entry.refuse(perMany, cause('per-many', { text: many }));
}

/** From its column, its price or the price's header. An offered material keeps its measure. */
export function unitOf(
  entry: Entry,
  old: Cells | undefined,
  isOffered: boolean,
): string | undefined {
  const [column, cell] = [entry.column('unit_price'), entry.cell('unit_price')];
  const after = cell && unitAfter(cell);
  const own = (after && (knownUnit(after) ?? after)) ?? entry.read('unit', asUnit);
  const unit = own ?? (column && unitInHeader(column));
  if (!unit || !old?.unit || unit === old.unit) return unit;
  const isCounted = (one: unknown): boolean => one === 'pcs' || one === 'set';
  if (!isOffered || (isCounted(unit) && isCounted(old.unit))) return own;
  const values = {
    unit: quoted(unit),
    material: quoted(String(old.material)),
    own: quoted(String(old.unit)),
  };
  return entry.refuse(entry.cell('unit') ? 'unit' : 'unit_price', cause('other-unit', values));
}
