import type { FilledTable, LineKind } from '../../../domain/catalogue/tables';
import { codeMeant } from '../../editing/references';
import { isOwn, type Cell, type GridRow } from '../../grids/grid';
import { vatSaidBy } from '../../sheets/remarks';
import { knownStatus } from '../../values/words';
import { apartmentIn } from '../places';
import type { Project } from '../project';
import { fold } from '../words/fold';
import { NO_HOMES, PART_OF_BUILDING, TOTAL } from '../words/rows';
import { columnFor, type List } from './column';
import { isFigure, ownCells } from './shapes';

const LONGEST_HEADING = 70;
const NUMBERING = /^(?:\d{1,2}(?:\.\d{1,2})?|[IVX]{1,4}|[A-Z])\.?$/;

/** A row as the header's columns see it. */
interface Seen {
  row: GridRow;
  cells: Cell[];
  /** Its own cell in the first of these roles that has one. */
  under: (...roles: string[]) => Cell | undefined;
  list: List;
  project: Project;
}

export function textOf(row: GridRow): string {
  return ownCells(row)
    .map(({ text }) => text.replace(/\s+/g, ' '))
    .join(' ');
}

function isTotal(cell: Cell | undefined): boolean {
  return cell !== undefined && TOTAL.test(fold(cell.text));
}

function isSentence(text: string): boolean {
  return text.length > LONGEST_HEADING || /^[*¹²]|\p{Ll}{4}[.!]$|\d{4}\.$|@|: \S/u.test(text);
}

/** Whether a row holds data, or is there for the eye. */
export function kindOf(table: FilledTable, row: GridRow, list: List, project: Project): LineKind {
  const cells = ownCells(row);
  if (cells.length === 0) return 'note';
  const under = (...roles: string[]): Cell | undefined =>
    roles.map((role) => row.cells[columnFor(list, role)?.index ?? -1]).find(isOwn);
  const isMapped = list.columns.some(({ role, index }) => role && isOwn(row.cells[index]));
  const isLabelled = cells.length > 1 && cells[0]?.text.endsWith(':') && !isTotal(cells[0]);
  if (isLabelled && !cells.slice(1).some(isFigure)) return 'note';
  if (!isMapped && cells.length > 1) return cells.some(isTotal) ? 'total' : 'note';
  return KINDS[table]({ row, cells, under, list, project });
}

function inPriceList({ row, cells, under, list, project }: Seen): LineKind {
  const names = list.columns.map(({ role }) => role).filter((role) => role.startsWith('name_'));
  const [code, name] = [under('material', 'product_code'), under(...names)];
  if (code && project.materials.has(code.text) && (cells.length > 2 || !NUMBERING.test(code.text)))
    return 'row';
  const isKnown = name && project.named(name.text).length > 0;
  const isSum = code ? isTotal(code) && !name : cells.some(isTotal) && !isKnown;
  if (isSum && !under('unit')) return 'total';

  const [first, second] = cells as [Cell, Cell?];
  const isNumbered = cells.length === 2 && NUMBERING.test(first.text) && second === name;
  if (cells.length > 1 && !isNumbered) {
    const isMergedOn = list.columns.some(
      ({ role, index }) => role === 'material' && row.cells[index]?.mergedFrom === 'above',
    );
    if (code ?? name ?? isMergedOn)
      return !code && !isKnown && !under('unit') && vatSaidBy(name?.text ?? '') ? 'note' : 'row';
    return cells.every(isFigure) ? 'total' : cells.some(isFigure) ? 'row' : 'note';
  }
  const { text } = second ?? first;
  if (isFigure(first) && !second) return first === code ? 'row' : 'total';
  if (isSentence(text) || (vatSaidBy(text) && text.split(' ').length > 2)) return 'note';
  const isBareCode = first === code && !second && /^\S*\d\S*$/.test(text);
  const isBareName =
    isKnown &&
    !columnFor(list, 'material') &&
    !codeMeant('groups', project.rows.groups ?? [], text);
  return isBareCode || isBareName ? 'row' : 'heading';
}

function headingKind(text: string, { places }: Project): LineKind {
  if (places.buildingIn(text)) return 'building';
  return isSentence(text) && !NO_HOMES.test(fold(text)) ? 'note' : 'heading';
}

function inSalesTable({ row, cells, under, project }: Seen): LineKind {
  const number = under('apartment');
  if (number ? isTotal(number) || isTotal(cells[0]) : cells.some(isTotal)) return 'total';
  const text = textOf(row);
  const isCounted = number && /^\d+ \p{L}{5,}/u.test(number.text);
  const isHeading =
    number &&
    (PART_OF_BUILDING.test(fold(number.text)) ||
      (project.places.buildingIn(number.text) &&
        /^\D{3}/.test(number.text) &&
        !apartmentIn(number.text)));
  if (isHeading && !under('status', 'layouts', 'buyers')) return headingKind(text, project);
  // As in a summary below the list: "Sold | 24".
  if (isCounted || (number && knownStatus(number.text))) return 'total';
  if (cells.length > 1)
    return (number ?? under('status', 'layouts', 'buyers', 'buyer_names', 'phones'))
      ? 'row'
      : headingKind(text, project);
  if (under('buyers', 'buyer_names', 'phones')) return 'row';
  const isNumber = number && /\d/.test(text) && (/^\S+$/.test(text) || apartmentIn(text));
  return isNumber ? 'row' : headingKind(text, project);
}

function inRoomBook({ row, cells, under, list, project }: Seen): LineKind {
  const room = under('room');
  if (room ? isTotal(room) : cells.some(isTotal)) return 'total';
  const text = textOf(row);
  if (!room) {
    if (under('apartment') && apartmentIn(text) === undefined && cells.length > 1) return 'heading';
    if (cells.every(isFigure) && !under('apartment')) return 'total';
    return apartmentIn(text) ? 'heading' : headingKind(text, project);
  }
  if (codeMeant('rooms', project.rows.rooms ?? [], room.text)) return 'row';
  const isApartment =
    apartmentIn(room.text) ?? project.places.findWhole(room.text.split(' ')[0] ?? '')[0];
  if (isApartment && (cells.length === 1 || !columnFor(list, 'apartment'))) return 'heading';
  if (cells.length > 1) return 'row';
  const isWide = row.cells.some((cell) => cell?.mergedFrom === 'left');
  const kind = headingKind(text, project);
  return kind !== 'heading' ||
    isWide ||
    PART_OF_BUILDING.test(fold(text)) ||
    /^\P{Ll}*\d$/u.test(text)
    ? kind
    : 'row';
}

const KINDS = { materials: inPriceList, apartments: inSalesTable, roombook: inRoomBook };
