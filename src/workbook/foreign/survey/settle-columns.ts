import { groupBy } from '../../../domain/by-code';
import { REPEATED_COLUMNS, type FilledTable } from '../../../domain/catalogue/tables';
import { cause, type Cause } from '../../causes/cause';
import type { Cell } from '../../grids/grid';
import { quoted } from '../../problem';
import { vatSaidBy } from '../../sheets/remarks';
import { isMeasure } from '../../sheets/schemas';
import { inWords } from '../column-words';
import type { Project } from '../project';
import { fold } from '../words/fold';
import { ABOUT_MONEY } from '../words/price-list';
import { BUYER, OTHER_PERSON } from '../words/sales-table';
import { CHOSEN, columnFor, headerOf, type Column } from './column';
import { BY_VALUES, isCounting } from './guess-columns';
import { isFigure, shareOf } from './shapes';

function unsure({ name }: Column, role: string): Cause {
  return cause('unsure-column', { name: quoted(name), column: inWords(role), role });
}

/** Leaves one column for each role, and gives what only a person can decide. */
export function settleColumns(table: FilledTable, columns: Column[], project: Project): Cause[] {
  const doubts = table === 'apartments' ? settleContacts(columns) : [];
  for (const [role, rivals] of groupBy(columns, (column) => column.role)) {
    if (!role) continue;
    const best = Math.max(...rivals.map(({ rank }) => rank));
    const isRepeated = REPEATED_COLUMNS.includes(role);
    let kept = rivals.filter(({ rank }) => rank === best || (isRepeated && best < CHOSEN));
    if (kept.length > 1 && !isRepeated) {
      const filled = kept.filter(({ cells }) => cells.length > 0);
      kept = filled.length > 0 ? likeTheProject(filled, project) : kept.slice(0, 1);
    }
    if (kept.length > 1 && !isRepeated) {
      const names = kept.map(({ name }) => quoted(name)).join(', ');
      if (isWeighty(table, role))
        doubts.push(cause('rival-columns', { names, column: inWords(role), role }));
      kept = [];
    }
    for (const column of rivals) if (!kept.includes(column)) column.role = '';
  }
  if (table === 'apartments') dropRoomCount(columns, project);
  if (doubts.length > 0) return doubts;
  return table === 'materials'
    ? priceListDoubts(columns, project)
    : placeDoubts(table, columns, project);
}

/** Without one of the others, the table is still read right. */
function isWeighty(table: FilledTable, role: string): boolean {
  return table === 'materials'
    ? /^(?:material|unit|name_..|\w+_price)$/.test(role)
    : role !== 'url';
}

/** Of a price with VAT and the same without, the one that needs no converting. */
function likeTheProject(rivals: Column[], { settings }: Project): Column[] {
  const [one, other, third] = rivals;
  if (!one || !other || third || !one.role.endsWith('_price')) return rivals;
  const wanted = settings.prices_with_vat && one.role !== 'cost_price' ? 'with' : 'without';
  const [said, otherSaid] = rivals.map((column) => vatSaidBy(headerOf(column)));
  if (said === otherSaid || [said, otherSaid].includes('unclear')) return rivals;
  if (said && otherSaid) return said === wanted ? [one] : [other];
  // Where only one header speaks, the other must prove to be the same price.
  const [speaking, silent] = said ? [one, other] : [other, one];
  const [gross, net] = (said ?? otherSaid) === 'with' ? [speaking, silent] : [silent, speaking];
  const sizeOf = ({ cells }: Column): number[] =>
    cells.map(({ text }) =>
      parseFloat(text.replace(/[^\d.,]|[.,](?=\d{3}[.,])/g, '').replace(',', '.')),
    );
  const nets = sizeOf(net);
  const ratios = sizeOf(gross).flatMap((size, at) => (size && nets[at] ? size / nets[at] : []));
  const isPair = ratios.length > 0 && ratios.every((ratio) => ratio > 1.04 && ratio < 1.28);
  return isPair ? [speaking] : rivals;
}

/** A plain "E-mail" or "Phone" is of the person who is named before it. */
function settleContacts(columns: Column[]): Cause[] {
  const doubtful: Column[] = [];
  let isOthers = false;
  for (const column of columns) {
    const header = fold(headerOf(column));
    if (OTHER_PERSON.test(header)) isOthers = !columnHoldsContacts(column);
    else if (BUYER.test(header) || column.role === 'buyer_names') isOthers = false;
    else if (column.rank < CHOSEN && ['buyers', 'phones'].includes(column.role)) {
      if (isOthers || (column.rank === 0 && header) || isOneForAll(column)) doubtful.push(column);
    }
  }
  const sure = columns.filter((column) => !doubtful.includes(column));
  return doubtful.flatMap((column) => {
    const { role } = column;
    column.role = '';
    return role === 'buyers' && !columnFor({ columns: sure }, role) ? unsure(column, role) : [];
  });
}

/** The sales office's own stands in row after row. */
function isOneForAll({ cells }: Column): boolean {
  const filled = cells.filter(({ text }) => /[@\d]/.test(text));
  return filled.length > 2 && new Set(filled.map(({ text }) => text)).size <= filled.length / 3;
}

function columnHoldsContacts({ cells }: Column): boolean {
  return shareOf(cells, ({ text }) => text.includes('@')) > 0.5;
}

/** The number of rooms names the layouts only in a project that has none yet. */
function dropRoomCount(columns: Column[], { rows }: Project): void {
  const column = columnFor({ columns }, 'layouts');
  if (column?.rank === 0 && rows.layouts?.length) column.role = '';
}

function priceListDoubts(columns: Column[], project: Project): Cause[] {
  const roles = columns.map(({ role }) => role).filter(Boolean);
  const isKey = (role: string): boolean => /^(?:material|product_code|name_..)$/.test(role);
  if (!roles.some(isKey)) return [cause('no-key-column', { what: cause('what-material') })];
  const code = columnFor({ columns }, 'material');
  if (code && code.rank < CHOSEN && seemsSuppliers(code, columns, project))
    return [unsure(code, 'material')];
  const hasChosenPrice = columns.some(
    ({ role, rank }) => role.endsWith('_price') && rank >= CHOSEN,
  );
  if (roles.includes('unit_price') || hasChosenPrice) return [];

  // A price that is passed over would leave last year's standing.
  const mayBePrice = columns.find(
    (column) =>
      column.rank < CHOSEN &&
      shareOf(column.cells, isFigure) >= 0.5 &&
      (column.role === 'cost_price'
        ? column.rank === 0
        : ['', 'additional_price'].includes(column.role) &&
          (!column.isKnown || ABOUT_MONEY.test(fold(headerOf(column))))),
  );
  if (mayBePrice) return [unsure(mayBePrice, 'unit_price')];
  return roles.length > 1 ? [] : [cause('nothing-to-take')];
}

/** Under a supplier's own codes, every material that the project has would be added once more. */
function seemsSuppliers({ cells }: Column, columns: Column[], project: Project): boolean {
  const isKnownAs = (role: string, some: Cell[]): number =>
    shareOf(some, (cell) => BY_VALUES.materials[role]?.(cell, project));
  const names = columns.filter(({ role }) => role.startsWith('name_'));
  return (
    cells.length > 1 &&
    isKnownAs('material', cells) === 0 &&
    names.some((one) => isKnownAs('name', one.cells) >= 0.8)
  );
}

function placeDoubts(table: FilledTable, columns: Column[], { places }: Project): Cause[] {
  const roles = columns.map(({ role }) => role).filter(Boolean);
  const lacks = (what: 'what-apartment' | 'what-room' | 'what-measure'): Cause[] => [
    cause('no-key-column', { what: cause(what) }),
  ];
  if (table === 'roombook') {
    if (!roles.includes('room')) return lacks('what-room');
    return roles.some((role) => isMeasure(table, role)) ? [] : lacks('what-measure');
  }
  const number = columnFor({ columns }, 'apartment');
  if (!number) return lacks('what-apartment');
  const mayBeNumber = ({ isKnown, cells }: Column): boolean =>
    !isKnown &&
    new Set(cells.map(({ text }) => text)).size > cells.length / 2 &&
    shareOf(cells, ({ text }) => places.find(text)[0]) >= 0.8;
  // "No." may only count the rows.
  if (number.rank < 1 && isCounting(number.cells) && columns.some(mayBeNumber))
    return [unsure(number, 'apartment')];
  return roles.some((role) => role !== 'apartment' && role !== 'building')
    ? []
    : [cause('nothing-to-take')];
}
