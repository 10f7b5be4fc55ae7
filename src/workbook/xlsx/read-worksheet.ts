import type { Cell, Grid, GridPicture } from '../grids/grid';
import { LIMITS, requireWithinSheet } from '../limits';
import { findPath } from '../storage/folder';
import type { Archive } from '../storage/zip-folder';
import { readFloatingPictures } from './pictures';
import { readRelationships, targetOfType } from './relationships';
import { RichText } from './strings';
import { distrustPlaceholders, toCell, type CellLookups, type XmlCell } from './to-cell';
import { damagedXlsx, isSet, relationshipId, walkXml } from './walk-xml';

/** Rows are counted from 1 and columns from 0. */
interface Address {
  row: number;
  column: number;
}

type Rows = Map<number, (Cell | undefined)[]>;

export async function readWorksheet(
  parts: Archive,
  path: string,
  lookups: CellLookups,
): Promise<Grid> {
  await refuseOverlong(parts, path);
  const relationships = await readRelationships(parts, path);
  const rows: Rows = new Map();
  const merges: string[] = [];
  const links = new Map<string, string | undefined>();
  const formulaResults: Cell[] = [];
  const pictures: GridPicture[] = [];
  const heights = new Map<number, number>();
  const struckRanges = new Set<string>();
  let conditional: { ranges: string; strikes: boolean } | undefined;
  let usualHeight = 15;
  const richText = new RichText();
  // A row or a cell may leave out its address, and then follows the one before.
  let at: Address = { row: 0, column: -1 };
  let xml: XmlCell | undefined;

  await walkXml(parts, path, {
    shorten: withoutEmptyRows,
    open(name, attributes) {
      const { r, t = 'n', s = '0', ref = '', ht, vm = '', location, defaultRowHeight } = attributes;
      richText.open(name, attributes);
      if (name === 'row') at = { row: r ? Number(r) : at.row + 1, column: -1 };
      if (name === 'row' && ht) heights.set(at.row, Number(ht));
      if (defaultRowHeight) usualHeight = Number(defaultRowHeight);
      if (name === 'mergeCell') merges.push(ref);
      if (name === 'conditionalFormatting')
        conditional = { ranges: attributes.sqref ?? '', strikes: false };
      // A rule that looks at another sheet has its format and its ranges inside it.
      const strikes =
        name === 'strike' ? isSet(attributes.val) : lookups.striking.has(Number(attributes.dxfId));
      if (conditional && strikes) conditional.strikes = true;
      if (name === 'hyperlink') {
        const target = relationships.get(relationshipId(attributes))?.target;
        // Excel keeps what follows an address's # apart from it.
        links.set(
          ref,
          target && location && !target.includes('#') ? `${target}#${location}` : target,
        );
      }
      if (name === 'c') {
        at = r ? addressOf(r) : { row: at.row, column: at.column + 1 };
        const picture = lookups.pictures.get(vm);
        if (picture) pictures.push({ ...at, name: picture });
        else xml = { type: t, style: Number(s) };
      }
    },
    close(name, text) {
      if (conditional && name === 'sqref') conditional.ranges = text;
      if (conditional?.strikes && name === 'conditionalFormatting') {
        for (const range of conditional.ranges.match(/\S+/g) ?? []) struckRanges.add(range);
      }
      if (!xml) return;
      richText.close(name, text);
      if (name === 'v') xml.value = text;
      if (name === 'f') xml.formula = text;
      if (name === 'is') xml.inlineText = richText.take();
      if (name === 'c') {
        const cell = toCell(xml, lookups);
        if (cell) put(rows, at, cell);
        if (cell && xml.formula !== undefined) formulaResults.push(cell);
        xml = undefined;
      }
    },
  });

  distrustPlaceholders(formulaResults, lookups);
  applyRanges(rows, links, merges, struckRanges);
  const numbered = [...rows].map(([number, cells]) => ({ number, cells: Array.from(cells) }));
  const drawing = targetOfType(relationships, 'drawing');
  const heightOf = (row: number): number => heights.get(row) ?? usualHeight;
  const floating = drawing ? await readFloatingPictures(parts, drawing, heightOf) : [];
  return {
    rows: numbered.sort((a, b) => a.number - b.number),
    pictures: [...pictures, ...floating],
  };
}

/** Spares the seconds that parsing up to the limit takes. `put` catches whatever this misses. */
async function refuseOverlong(parts: Archive, path: string): Promise<void> {
  const row = LIMITS.rows + 1;
  for await (const bytes of parts.stream((await findPath(parts, path)).path ?? path)) {
    const xml = Buffer.from(bytes).toString('latin1');
    const start = xml.indexOf(`<row r="${row}"`);
    if (start < 0) continue;
    if (/<[vt]>[^<\s]/.test(xml.slice(start, xml.indexOf('</row>', start))))
      requireWithinSheet(row, 1);
    return;
  }
}

const EMPTY_ROWS = /(?:<row r="(\d+)"[^<>]*(?:\/>|>(?:<c [^<>]*(?:\/>|><\/c>))*<\/row>)){10,}/g;

/** Formatting whole columns can leave a million of them. The last stays, as rows count from it. */
function withoutEmptyRows(xml: string): string {
  return xml.replace(EMPTY_ROWS, '<row r="$1"/>');
}

function applyRanges(
  rows: Rows,
  links: Map<string, string | undefined>,
  merges: string[],
  struckRanges: Set<string>,
): void {
  const lastRow = [...rows.keys()].reduce((last, row) => Math.max(last, row), 0);
  // Ranges do not overlap in a sound file, so together they cover the sheet at most once each.
  let cellsLeft = 3 * lastRow * LIMITS.columns;
  const cellAt = ({ row, column }: Address): Cell | undefined => rows.get(row)?.[column];

  function* addressesIn(range: string): Generator<Address> {
    const [first, last] = cornersOf(range);
    for (let row = first.row; row <= Math.min(last.row, lastRow); row += 1) {
      const lastColumn = Math.min(last.column, LIMITS.columns - 1);
      if ((cellsLeft -= Math.max(1, lastColumn - first.column + 1)) < 0) throw damagedXlsx();
      for (let column = first.column; column <= lastColumn; column += 1) yield { row, column };
    }
  }

  for (const [range, link] of links) {
    for (const address of addressesIn(range)) {
      const cell = cellAt(address);
      if (cell && link) cell.link = link;
    }
  }
  for (const range of struckRanges) {
    for (const address of addressesIn(range)) {
      const cell = cellAt(address);
      if (cell) cell.mayBeStruck = true;
    }
  }
  for (const range of merges) {
    const [first] = cornersOf(range);
    const cell = cellAt(first);
    if (!cell) continue;
    for (const address of addressesIn(range)) {
      if (address.column > first.column) put(rows, address, { ...cell, mergedFrom: 'left' });
      else if (address.row > first.row) put(rows, address, { ...cell, mergedFrom: 'above' });
    }
  }
}

function put(rows: Rows, { row, column }: Address, cell: Cell): void {
  requireWithinSheet(row, column + 1);
  const cells = rows.get(row) ?? [];
  cells[column] = cell;
  rows.set(row, cells);
}

function cornersOf(range: string): [Address, Address] {
  // Some programs write whole columns as `A:F`.
  const [first = '', last = first] = range
    .replace(/^([A-Z]+):([A-Z]+)$/, (_, from: string, to: string) => `${from}1:${to}${LIMITS.rows}`)
    .split(':');
  return [addressOf(first), addressOf(last)];
}

function addressOf(reference: string): Address {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(reference.toUpperCase()) ?? [];
  if (letters === undefined) throw damagedXlsx();
  const position = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits), column: position - 1 };
}
