import { shownEmail } from '../../domain/email-spelling';
import { textIn, type Locale } from '../../domain/language';
import { centsToEuros, sumCents } from '../../domain/money';
import { stageNames } from '../order-words';
import { wordsIn } from '../pdf/wording';
import {
  STATUSES,
  statusOf,
  type Extra,
  type ListEntry,
  type OrderList,
  type VoidEntry,
} from './order-list';
import { joinNotes } from './product';
import { tableOf, type Column, type Table } from './table';
import { listWordsIn } from './wording';

type Amounts = Pick<Extra, 'netCents' | 'vatCents'>;

type Row<Entry = ListEntry> = Extra & { entry: Entry };

function rowsOf<Entry extends ListEntry>(entries: Entry[]): Row<Entry>[] {
  return entries.flatMap((entry) => entry.extras.map((extra) => ({ ...extra, entry })));
}

/** What to invoice. It has no row of totals, which sorting and summing would trip over. */
export function extrasTable({ entries }: OrderList, locale: Locale): Table {
  const words = listWordsIn(locale);
  const notesOn = ({ entry, revision }: Row): string =>
    joinNotes([
      entry.isRetired && words('retiredApartment'),
      revision?.isOfEarlierSale === true && words('earlierSale'),
      revision?.wasReserved === true && words('reserved'),
    ]);
  const columns: Column<Row>[] = [
    ...placeColumns(locale),
    [words('status'), (row) => words(statusOf(row))],
    ...invoiceColumns(locale),
    [words('note'), notesOn],
    ...revisionColumns(locale),
  ];
  return tableOf(words('extras'), 2, columns, rowsOf(entries));
}

/** Each revision is invoiced alone, so these add up its rounded amounts and round nothing. */
export function totalsTable({ project, madeOn, entries }: OrderList, locale: Locale): Table {
  const words = listWordsIn(locale);
  const all = rowsOf(entries);
  const earlier = all.filter(({ revision }) => revision?.isOfEarlierSale);
  const counted = [
    ...STATUSES.map((name) => ({ name, rows: all.filter((row) => statusOf(row) === name) })),
    { name: 'all' as const, rows: all },
    ...(earlier.length > 0 ? [{ name: 'earlierSales' as const, rows: earlier }] : []),
  ];
  const totals = counted.map(({ name, rows }) => ({
    name,
    apartments: new Set(rows.map(({ entry }) => entry)).size,
    netCents: sumCents(rows.map(({ netCents }) => netCents)),
    vatCents: sumCents(rows.map(({ vatCents }) => vatCents)),
  }));
  return tableOf(
    words('totals'),
    0,
    [
      [words('project'), () => project.name],
      [words('madeOn'), () => madeOn, 'date'],
      [words('status'), ({ name }) => words(name)],
      [words('apartments'), ({ apartments }) => apartments, 'number'],
      ...amountColumns(locale),
    ],
    totals,
  );
}

/** They count nowhere else, but may have been invoiced already. */
export function voidedTable({ voided }: OrderList, locale: Locale): Table {
  const words = listWordsIn(locale);
  const columns: Column<Row<VoidEntry>>[] = [
    ...placeColumns(locale),
    [words('voidedOn'), ({ entry }) => entry.voidedOn, 'date'],
    [words('voidedBy'), ({ entry }) => entry.voidedBy],
    [words('reason'), ({ entry }) => entry.reason],
    ...invoiceColumns(locale),
    ...revisionColumns(locale),
  ];
  return tableOf(words('voided'), 2, columns, rowsOf(voided));
}

function placeColumns(locale: Locale): Column<Row>[] {
  const common = wordsIn(locale);
  return [
    [common('building'), ({ entry }) => entry.building],
    [common('apartment'), ({ entry }) => entry.number],
  ];
}

function invoiceColumns(locale: Locale): Column<Row>[] {
  const [words, common] = [listWordsIn(locale), wordsIn(locale)];
  return [
    ...amountColumns(locale),
    [words('vatRate'), ({ vat }) => vat, 'number'],
    [words('buyer'), ({ revision }) => revision?.buyer?.name],
    [words('email'), ({ revision }) => revision?.buyer && shownEmail(revision.buyer.email)],
    [words('order'), ({ entry, revision }) => revision && entry.order?.id, 'number'],
    [words('confirmedOn'), ({ revision }) => revision?.confirmedOn, 'date'],
    [common('layout'), ({ entry }) => entry.layout],
    [common('package'), ({ packageName }) => textIn(packageName, locale)],
  ];
}

function revisionColumns(locale: Locale): Column<Row>[] {
  const [words, common] = [listWordsIn(locale), wordsIn(locale)];
  return [
    [words('revision'), ({ revision }) => revision?.number, 'number'],
    [words('kind'), ({ revision }) => revision && common(revision.kind)],
    [words('stages'), ({ revision }) => revision && stageNames(revision, locale)],
    [
      words('fee'),
      ({ revision }) => (revision?.feeCents ? centsToEuros(revision.feeCents) : ''),
      'money',
    ],
  ];
}

function amountColumns(locale: Locale): Column<Amounts>[] {
  const words = listWordsIn(locale);
  return [
    [words('net'), ({ netCents }) => centsToEuros(netCents), 'money'],
    [words('vat'), ({ vatCents }) => centsToEuros(vatCents), 'money'],
    [words('gross'), ({ netCents, vatCents }) => centsToEuros(netCents + vatCents), 'money'],
  ];
}
