import Papa from 'papaparse';
import { textIn, type Locale } from '../../domain/language';
import { pinText, wordsIn } from '../pdf/wording';
import type { ListEntry, ListLine, OrderList } from './order-list';
import { droppedProduct, joinNotes, productOf, specialNotes, type Product } from './product';
import { tableOf, type Column, type Table } from './table';
import { listWordsIn } from './wording';

interface Row {
  entry: ListEntry;
  line: ListLine;
  product: Product;
}

/** Programs read the CSV by position too, so new columns go at its end. */
const FIRST_IN_CSV = ['building', 'apartment', 'room', 'group', 'material', 'quantity', 'status'];

/** What goes where: a row for each listed slot of each apartment, hidden groups included. */
export function scheduleTable(list: OrderList, locale: Locale): Table {
  const name = listWordsIn(locale)('schedule');
  return tableOf(name, 2, Object.values(columnsIn(locale)), rowsOf(list, locale));
}

/** Its column names and statuses are the same in every language. */
export function scheduleCsv(list: OrderList, locale: Locale): string {
  const columns = columnsIn(locale);
  columns.status = ['status', ({ line }) => line.status];
  const names = [...new Set([...FIRST_IN_CSV, ...Object.keys(columns)])];
  const ordered = names.map((name) => columns[name] as Column<Row>);
  const { rows } = tableOf('', 0, ordered, rowsOf(list, locale));
  // A leading apostrophe keeps a spreadsheet from running text as a formula.
  return `${Papa.unparse([names, ...rows], { escapeFormulae: true })}\r\n`;
}

/** By their names in the CSV, in the order of the sheet. */
function columnsIn(locale: Locale): Record<string, Column<Row>> {
  const [words, common] = [listWordsIn(locale), wordsIn(locale)];
  const notesOn = ({ entry, line }: Row): string =>
    joinNotes([
      ...specialNotes(line, locale),
      line.isDropped && common('leftOut'),
      line.hidden && common('relatedWorks'),
      entry.isRetired && words('retiredApartment'),
    ]);
  return {
    building: [common('building'), ({ entry }) => entry.building],
    apartment: [common('apartment'), ({ entry }) => entry.number],
    status: [words('status'), ({ line }) => words(line.status)],
    layout: [common('layout'), ({ entry }) => entry.layout],
    room_name: [words('room'), ({ line }) => textIn(line.roomName, locale)],
    group_name: [words('group'), ({ line }) => textIn(line.groupName, locale)],
    material: [words('materialCode'), ({ product }) => product.code],
    material_name: [common('material'), ({ product }) => product.name],
    quantity: [common('quantity'), ({ line }) => line.quantity, 'number'],
    unit: [words('unit'), ({ product }) => product.unit],
    finishing: [words('finishing'), ({ product }) => product.finishing],
    manufacturer: [words('manufacturer'), ({ product }) => product.manufacturer],
    product_code: [words('productCode'), ({ product }) => product.productCode],
    seller: [words('seller'), ({ product }) => product.seller],
    replaces: [words('replaces'), ({ line }) => line.replaces?.material],
    note: [words('note'), notesOn],
    room: [words('roomCode'), ({ line }) => line.room],
    group: [words('groupCode'), ({ line }) => line.group],
    count: [words('count'), ({ line }) => line.count, 'number'],
    places: [
      words('places'),
      ({ line }) => joinNotes(line.pins.map((pin) => pinText(pin, common))),
    ],
  };
}

function rowsOf({ entries }: OrderList, locale: Locale): Row[] {
  return entries.flatMap((entry) =>
    entry.lines.map((line) => ({
      entry,
      line,
      product: (line.isDropped ? droppedProduct : productOf)(line, locale),
    })),
  );
}
