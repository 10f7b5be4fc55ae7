import Big from 'big.js';
import type { Decimal } from '../../domain/money';
import { cause, type Cause } from '../causes/cause';
import { quoted } from '../problem';
import { isAboutPrices, namesTax, vatSaidBy } from '../sheets/remarks';
import type { Project } from './project';
import { headerOf, type Column, type List } from './survey/column';

const DECIMALS = 6;
const BUYERS_PRICES = ['unit_price', 'install_price', 'additional_price'];

/** Whether a list's prices hold VAT, and how that is known. */
export interface VatBasis {
  withVat: boolean;
  source: 'header' | 'title' | 'answer' | 'remembered' | 'project';
  /** The header or title that says so. */
  words?: string;
  /** The one that the file states. */
  rate?: Decimal;
  /** A column gives each row its own. */
  hasRowRates: boolean;
  /** Why the project's is no safe guess. */
  doubt?: Cause;
}

export interface VatAnswers {
  answer?: boolean;
  remembered?: boolean;
}

function rateIn(words: string): Decimal | undefined {
  const rate = namesTax(words) ? /(\d\d?(?:[.,]\d+)?) ?%/.exec(words)?.[1] : undefined;
  return rate && Big(rate.replace(',', '.')).toFixed();
}

function priceColumnsOf({ columns }: List): Column[] {
  return BUYERS_PRICES.flatMap((role) => columns.filter((column) => column.role === role));
}

/** Nothing if it has no prices. `remarks` are the titles, headings and notes around it. */
export function vatBasisOf(
  list: List,
  remarks: string[],
  { answer, remembered }: VatAnswers,
  { settings }: Project,
): VatBasis | undefined {
  const [main] = priceColumnsOf(list);
  if (!main) return undefined;
  const header = headerOf(main);
  const titles = remarks.filter(
    (words) => vatSaidBy(words) && (namesTax(words) || isAboutPrices(words)),
  );
  const rates = {
    rate: [header, ...titles, ...list.columns.map(headerOf)].map(rateIn).find(Boolean),
    hasRowRates: list.columns.some(({ role }) => role === 'vat'),
  };
  const said = vatSaidBy(header);
  if (said === 'with' || said === 'without')
    return { withVat: said === 'with', source: 'header', words: header, ...rates };
  if (answer !== undefined) return { withVat: answer, source: 'answer', ...rates };

  const clear = titles.filter((words) => vatSaidBy(words) !== 'unclear');
  const [ofTitles, contrary] = new Set(clear.map(vatSaidBy));
  if (ofTitles && !contrary)
    return { withVat: ofTitles === 'with', source: 'title', words: clear[0], ...rates };
  if (remembered !== undefined) return { withVat: remembered, source: 'remembered', ...rates };

  const withVat = settings.prices_with_vat === true;
  // If the fitting's header says the opposite, the price beside it may well be meant alike.
  const others = priceColumnsOf(list).map(headerOf);
  const unclear = [
    ...titles,
    ...others.filter((one) => vatSaidBy(one) && vatSaidBy(one) !== (withVat ? 'with' : 'without')),
  ];
  const doubt = unclear[0]
    ? cause('vat-unclear', { text: unclear.slice(0, 2).map(quoted).join(', ') })
    : undefined;
  return { withVat, source: 'project', ...rates, doubt };
}

/** Gives a column's price as the project keeps them. `rowRate` is from a column of rates. */
export function converterFor(
  column: Column,
  basis: VatBasis | undefined,
  { settings }: Project,
): (price: Decimal, rowRate?: Decimal) => Decimal {
  const header = headerOf(column);
  const said = vatSaidBy(header);
  const isCost = column.role === 'cost_price';
  const has = said === 'with' || (said !== 'without' && !isCost && basis?.withVat === true);
  const wanted = !isCost && settings.prices_with_vat === true;
  const own = String(settings.vat ?? '0');
  const stated = rateIn(header) ?? basis?.rate;
  return (price, rowRate) => {
    const from = Big(has ? (rowRate ?? stated ?? own) : 0).plus(100);
    const to = Big(wanted ? own : 0).plus(100);
    return from.eq(to) ? price : Big(price).times(to).div(from).round(DECIMALS).toFixed();
  };
}
