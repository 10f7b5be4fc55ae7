import Big from 'big.js';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import type { CalendarDate, Catalogue } from '../../domain/catalogue/catalogue';
import { textIn, type Locale } from '../../domain/language';
import {
  sumDecimals,
  type PurchaseRow,
  type PurchaseScope,
  type Share,
} from '../../domain/order/purchases';
import { say, wordings } from '../../messages/wording';
import { fileNamePart } from '../pdf/names';
import { unitName, wordsIn } from '../pdf/wording';
import { joinNotes } from './product';
import { csvOf, tableOf, type Column, type Table } from './table';
import { listWordsIn } from './wording';

const WORDS = wordings('purchase list', {
  fileName: 'purchases',
  purchases: 'Purchases',
  scope: 'About this list',
  buildings: 'Buildings',
  sellers: 'Sellers',
  all: 'all',
  noSeller: 'No seller',
  agreed: 'Agreed',
  needed: 'Needed',
  waste: 'Waste %',
  packSize: 'In a pack',
  packs: 'Packs',
  toOrder: 'To order',
  sent: 'Already sent',
  change: 'More or less',
  changeInPacks: 'More or less, in packs',
  agreedAs: 'Agreed under the product code {codes}',
  dropped: 'No longer needed',
});

export interface PurchasePaper {
  catalogue: Pick<Catalogue, 'project' | 'stages'>;
  scope: PurchaseScope;
  rows: PurchaseRow[];
  madeOn: CalendarDate;
  locale: Locale;
}

/** Programs read the CSV by position too, so new columns go at its end. */
const FIRST_IN_CSV = ['seller', 'material', 'unit', 'quantity', 'order_quantity', 'packs'];

export function purchaseFileName({ catalogue, scope, madeOn, locale }: PurchasePaper): string {
  const narrowed = [scope.stages, scope.buildings, scope.sellers].map((names) =>
    fileNamePart(names.join(' ')),
  );
  const parts = [catalogue.project.code, say(WORDS.fileName, locale), ...narrowed, madeOn];
  return parts.filter(Boolean).join('_');
}

export function purchaseTables(paper: PurchasePaper): Table[] {
  const { rows, locale } = paper;
  const { sent, change, change_packs, ...columns } = columnsIn(locale);
  const wasSent = rows.some((row) => row.sent !== null);
  const shown = Object.entries(columns).flatMap(([name, column]) =>
    name === 'packs' && wasSent ? [column, sent, change, change_packs] : [column],
  );
  const purchases = tableOf(say(WORDS.purchases, locale), 2, shown, rows);
  return [purchases, apartmentsTable(paper), scopeTable(paper)];
}

/** Its column names and units are the same in every language. */
export function purchaseCsv({ rows, locale }: PurchasePaper): string {
  const shareText = (share: Share): string =>
    `${apartmentLabel(share)}: ${sumDecimals([share.agreed, share.provisional])}`;
  const columns: Record<string, Column<PurchaseRow>> = {
    ...columnsIn(locale),
    unit: ['', ({ unit }) => unit],
    apartments: ['', ({ apartments }) => apartments.map(shareText).join('; ')],
  };
  const first = Object.fromEntries(FIRST_IN_CSV.map((name) => [name, columns[name]]));
  return csvOf({ ...first, ...columns } as typeof columns, rows);
}

type Columns = Record<'sent' | 'change' | 'change_packs', Column<PurchaseRow>> &
  Record<string, Column<PurchaseRow>>;

/** By their names in the CSV, in the order of the sheet. */
function columnsIn(locale: Locale): Columns {
  const [list, common] = [listWordsIn(locale), wordsIn(locale)];
  const own = (word: keyof typeof WORDS): string => say(WORDS[word], locale);
  return {
    seller: [list('seller'), (row) => row.seller],
    material: [list('materialCode'), (row) => row.material],
    material_name: [common('material'), (row) => textIn(row.name, locale)],
    manufacturer: [list('manufacturer'), (row) => row.manufacturer],
    product_code: [list('productCode'), (row) => row.product_code],
    order_quantity: [own('toOrder'), (row) => row.order_quantity, 'number'],
    unit: [list('unit'), (row) => unitName(row.unit, locale)],
    packs: [own('packs'), (row) => row.packs, 'number'],
    sent: [own('sent'), (row) => row.sent, 'number'],
    change: [own('change'), (row) => row.change, 'number'],
    change_packs: [own('changeInPacks'), changeInPacks, 'number'],
    agreed: [own('agreed'), (row) => row.agreed, 'number'],
    provisional: [list('provisionalQuantity'), (row) => row.provisional, 'number'],
    quantity: [own('needed'), (row) => row.quantity, 'number'],
    waste_percent: [own('waste'), (row) => row.waste_percent, 'number'],
    pack_size: [own('packSize'), (row) => row.pack_size, 'number'],
    finishing: [list('finishing'), (row) => textIn(row.finishing, locale)],
    note: [list('note'), (row) => notesOn(row, locale)],
  };
}

/** It has a fraction if the size of a pack has changed since. */
function changeInPacks({ change, pack_size }: PurchaseRow): string | null {
  return change && pack_size && Big(change).div(pack_size).round(2).toFixed();
}

function notesOn(row: PurchaseRow, locale: Locale): string {
  const { special, apartments, agreed_codes } = row;
  const place = special && [...apartments.map(apartmentLabel), textIn(special.room, locale)];
  return joinNotes([
    apartments.length === 0 && say(WORDS.dropped, locale),
    place ? `${wordsIn(locale)('special')}: ${place.join(', ')}` : '',
    textIn(special?.description ?? {}, locale),
    row.is_retired && listWordsIn(locale)('retiredMaterial'),
    agreed_codes.length > 0 && say(WORDS.agreedAs, locale, { codes: agreed_codes.join(', ') }),
  ]);
}

/** Which apartments each material goes to, without waste. */
function apartmentsTable({ rows, locale }: PurchasePaper): Table {
  const [list, common] = [listWordsIn(locale), wordsIn(locale)];
  const shares = rows.flatMap((row) => {
    const [name, unit] = [textIn(row.name, locale), unitName(row.unit, locale)];
    return row.apartments.map((share) => ({ row, name, unit, share }));
  });
  return tableOf(
    list('apartments'),
    2,
    [
      [list('seller'), ({ row }) => row.seller],
      [list('materialCode'), ({ row }) => row.material],
      [common('material'), ({ name }) => name],
      [common('building'), ({ share }) => share.building],
      [common('apartment'), ({ share }) => share.number],
      [say(WORDS.agreed, locale), ({ share }) => share.agreed, 'number'],
      [list('provisionalQuantity'), ({ share }) => share.provisional, 'number'],
      [list('unit'), ({ unit }) => unit],
    ],
    shares,
  );
}

function scopeTable({ catalogue, scope, madeOn, locale }: PurchasePaper): Table {
  const list = listWordsIn(locale);
  const named = (names: string[]): string => names.join('; ') || say(WORDS.all, locale);
  const stageName = (code: string): string =>
    textIn(catalogue.stages?.find((stage) => stage.code === code)?.name ?? {}, locale) || code;
  const sellers = scope.sellers.map((name) => name || say(WORDS.noSeller, locale));
  return tableOf(
    say(WORDS.scope, locale),
    0,
    [
      [list('project'), () => catalogue.project.name],
      [list('madeOn'), () => madeOn, 'date'],
      [list('stages'), () => named(scope.stages.map(stageName))],
      [say(WORDS.buildings, locale), () => named(scope.buildings)],
      [say(WORDS.sellers, locale), () => named(sellers)],
    ],
    [scope],
  );
}
