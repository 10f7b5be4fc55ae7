import type { FilledTable } from '../../../domain/catalogue/tables';
import { isLocale, LOCALES, type Locale } from '../../../domain/language';
import { codeMeant } from '../../editing/references';
import type { Cell } from '../../grids/grid';
import { measureName, properName } from '../../sheets/column-names';
import { knownStatus, knownUnit } from '../../values/words';
import { rolesIn, type Project } from '../project';
import { fold } from '../words/fold';
import { NUMBER, RUNNING_NUMBER } from '../words/header-rule';
import { languageNamedIn, languageOfHeaders, languageOfTexts } from '../words/languages';
import { PACKAGE_WORD } from '../words/price-list';
import { MARK } from '../words/rows';
import { rulesFor } from '../words/rules';
import { CHOSEN, headerOf, type Column } from './column';
import { hasShape, isFigure, shareOf } from './shapes';

const TRANSLATED = ['name', 'category', 'description', 'finishing'];

/** So many of a column's cells must be something for the column to be that. */
const MOST = 0.6;

type Test = (cell: Cell, project: Project) => unknown;

const isLayout: Test = ({ text }, { rows }) =>
  text.split(/ ?[/|,] ?/).every((one) => codeMeant('layouts', rows.layouts ?? [], one));
const isBuilding: Test = ({ text }, { places }) => /\p{L}/u.test(text) && places.buildingIn(text);
const isApartment: Test = ({ text }, { places }) =>
  /\p{L}/u.test(text) && places.findWhole(text)[0];

/** What a column's cells show it to be, whatever its header says. */
export const BY_VALUES: Record<FilledTable, Record<string, Test>> = {
  materials: {
    material: ({ text }, project) =>
      project.materials.has(text) || project.withProductCode(text)[0],
    name: ({ text }, project) => project.named(text)[0],
    unit: ({ text }) => knownUnit(text),
  },
  apartments: {
    status: ({ text }) => knownStatus(text),
    ...{ layouts: isLayout, apartment: isApartment, building: isBuilding },
  },
  roombook: {
    room: ({ text }, { rows }) => codeMeant('rooms', rows.rooms ?? [], text),
    ...{ layout: isLayout, apartment: isApartment, building: isBuilding },
  },
};

/** Gives each column that nobody has named the role that it seems to have. Two may get the same. */
export function guessColumns(table: FilledTable, columns: Column[], project: Project): void {
  const open = columns.filter(({ rank }) => rank < CHOSEN);
  for (const column of open) {
    Object.assign(column, byHeader(table, column, project));
    Object.assign(column, byValues(table, column, project));
  }
  const hasName = columns.some(({ role }) => role.startsWith('name'));
  const description = open.find(({ role }) => role === 'description');
  // It may be the supplier's shorthand, which is good enough only for what has no name yet.
  if (!hasName && description) Object.assign(description, { role: 'name', isUnsure: true });

  const language = languageOfHeaders(columns.map(headerOf));
  for (const column of columns.filter(({ role }) => TRANSLATED.includes(role))) {
    const locale = languageOf(column, project, language);
    column.role += `_${locale ?? project.language}`;
    column.isUnsure ||= !locale;
  }
}

function byHeader(table: FilledTable, column: Column, project: Project): Partial<Column> {
  const { labels, cells } = column;
  const header = headerOf(column);
  const own = table === 'roombook' ? measureName(header) : properName(header);
  const isOurs = own.includes('_') || (table === 'roombook' && project.measures.includes(own));
  if (isOurs && own !== 'product_code' && rolesIn(table, project).includes(own))
    return { role: own, rank: own === 'unit_price' ? 1 : 2, isKnown: true };

  const lowest = labels.at(-1) ?? '';
  const isMarked = hasShape('mark', cells) && cells.some(({ text }) => MARK.test(text));
  const isPackage =
    header.match(PACKAGE_WORD) ?? codeMeant('packages', project.rows.packages ?? [], lowest);
  if (table === 'materials' && isMarked && isPackage) return { role: 'package', isKnown: true };

  const rule = [...rulesFor(table, header), ...rulesFor(table, lowest)].find(
    ({ shape }) => !shape || hasShape(shape, cells),
  );
  if (rule) return { role: rule.column, rank: rule.rank ?? 1, isKnown: true };
  const isCrossed = isMarked && cells.some(({ text }) => /^[xх×✓✔•●]$/i.test(text));
  return table === 'materials' && header && isCrossed ? { role: 'package', isKnown: true } : {};
}

function byValues(table: FilledTable, column: Column, project: Project): Partial<Column> {
  const { cells, role, rank, isKnown } = column;
  const header = fold(headerOf(column));
  const tests = BY_VALUES[table];
  const shown = Object.keys(tests).find(
    (one) => shareOf(cells, (cell) => tests[one]?.(cell, project)) >= MOST,
  );
  if (shown && shown === role) return { rank: rank + 2 };
  const isNumbering = NUMBER.test(header) || RUNNING_NUMBER.test(header);
  // "Article" or "Description" may head codes or names.
  const isLoose = rank < 1 || role === 'description' || (table === 'materials' && role in tests);
  const isVague = !isKnown || (role ? isLoose : isNumbering);
  // A count from 1 meets codes such as 17 by chance.
  if (shown && isVague && !isCounting(cells) && !(role === 'material' && shown === 'name'))
    return { role: shown, rank: 1.25, isKnown: true, isUnsure: role === 'description' };
  if (shown === 'material' && role === 'product_code') return { role: shown, rank: 1.25 };
  if (isKnown || cells.length === 0) return {};

  if (table === 'apartments' && hasShape('email', cells)) return { role: 'buyers', rank: 0 };
  const isInEuros = (cell: Cell): boolean =>
    isFigure(cell) &&
    /€|eur/i.test(cell.text + (cell.stored?.type === 'number' ? cell.stored.label : ''));
  return table === 'materials' && shareOf(cells, isInEuros) >= MOST
    ? { role: 'unit_price', rank: 0.25 }
    : {};
}

export function isCounting(cells: Cell[]): boolean {
  return cells.length > 1 && cells.every(({ text }, at) => parseInt(text) === at + 1);
}

/** By the header's own word for it, the texts that the project has, the letters, or the headers. */
function languageOf(column: Column, project: Project, ofTable?: Locale): Locale | undefined {
  const header = headerOf(column);
  const named = languageNamedIn(header);
  if (isLocale(named)) return named;
  const texts = column.cells.map(({ text }) => text);
  const folded = new Set(texts.map(fold));
  const [first, second] = LOCALES.map((locale) => {
    const held = project.rows.materials?.map((row) => row[`${column.role}_${locale}`] ?? '');
    const met = [...new Set(held)].filter((text) => text && folded.has(fold(String(text))));
    return { locale, count: met.length };
  }).sort((a, b) => b.count - a.count);
  if (first && first.count > (second?.count ?? 0)) return first.locale;
  return languageOfTexts(texts, languageOfHeaders([header]) ?? ofTable);
}
