import { groupBy } from '../../../domain/by-code';
import { LOCALES } from '../../../domain/language';
import { cause, joined } from '../../causes/cause';
import type { GridPicture } from '../../grids/grid';
import type { Cells } from '../../merging/cells';
import { quoted } from '../../problem';
import type { Schema } from '../../sheets/field';
import { SCHEMAS } from '../../sheets/schemas';
import { line } from '../../values/texts';
import { fieldOf } from '../../writing/columns';
import { inWords } from '../column-words';
import { CHOSEN, type Column, type List } from '../survey/column';
import { textOf } from '../survey/line-kinds';
import type { Survey } from '../survey/survey-sheet';
import type { VatBasis } from '../vat';
import { fold } from '../words/fold';
import { TITLE } from '../words/rows';
import { Entry } from './entry';
import { materialFinder, nameOf } from './material-keys';
import { offerer } from './offers';
import { priceReader, unitOf } from './prices';
import { asName, hintFor, languageOf, type Reading } from './reading';

/** An empty cell leaves these as they are: a supplier's list says little of most rows. */
const DETAILS =
  /^(?:seller|manufacturer|product_\w+|url|color|sample_available|waste_percent|pack_size)$/;
const TEXTS = /^(?:name|description|finishing)_..$/;

interface Listed {
  entry: Entry;
  category?: string;
  /** If the category is from one, and not from a heading. */
  column?: Column;
}

/** A material's picture in the file, which is yet to be looked at. */
export interface FoundPicture {
  entry: Entry;
  name: string;
  /** As it is said, to be given its swatch. */
  cells: Cells;
}

export function readMaterials(
  reading: Reading,
  bases: Map<List, VatBasis | undefined>,
): FoundPicture[] {
  const { project, statements, surveys } = reading;
  const all = surveys.flatMap((survey) => listedIn(survey, reading));
  const find = materialFinder(
    reading,
    all.map(({ entry }) => entry),
  );
  const readPrices = priceReader(project, bases);
  const categoryCells = categorizer(reading);
  const offer = offerer(reading);
  const offered = new Set(project.rows.options?.map(({ material }) => material));
  const pictures = new Map(
    surveys.map((one) => [one, groupBy(one.grid.pictures ?? [], ({ row }) => row)]),
  );

  return all.flatMap((listed) => {
    const { entry, category } = listed;
    const material = entry.refuseIfStruck() ? undefined : find(entry, category);
    if (!material) return [];
    const old = project.materials.get(material);
    const { additional_price: surcharge, ...prices } = readPrices(entry);
    const unit = unitOf(entry, old, offered.has(material));
    const values = { material, ...prices, ...(unit && { unit }), ...textsOf(entry, old) };
    if (!old) requireWhole(reading, entry, material, values);
    const cells = statements.add(
      'materials',
      { ...values, ...categoryCells(listed, old) },
      entry,
      /^category_/,
    );
    offer(entry, material, category, surcharge);

    const picture = pictureOf(entry, pictures.get(entry.survey)?.get(entry.line.row.number));
    const isAsked = (entry.column('swatch')?.rank ?? 0) >= CHOSEN;
    // A list's thumbnail must not push out a photo that was chosen with care.
    const isWanted = isAsked || !old || (reading.makesMissing && !old.swatch);
    return picture && isWanted ? { entry, name: picture.name, cells } : [];
  });
}

function listedIn(survey: Survey, { surveys, findings }: Reading): Listed[] {
  const { lines, titles, name } = survey;
  const isSectioned = lines.some(({ kind }) => kind === 'heading');
  const repeatsHeader = lines.some(
    ({ kind }, at) => kind === 'header' && lines[at - 1]?.kind === 'heading',
  );
  const lastTitle = repeatsHeader && titles.at(-1) && textOf(titles.at(-1) as (typeof titles)[0]);
  const isNamed = surveys.length > 1 && !isSectioned && !/\d/.test(name) && !TITLE.test(fold(name));
  let heading = lastTitle ? asName(lastTitle) : isNamed ? asName(name) : undefined;
  let above: string | undefined;
  return lines.flatMap((one) => {
    const entry = new Entry('materials', survey, one, findings);
    if (one.kind === 'heading') [heading, above] = [asName(textOf(one.row)), undefined];
    if (one.kind !== 'row') return [];
    const column = one.list.columns.find(({ role }) => role.startsWith('category_'));
    // Saved as CSV, a merged cell is in its first row alone.
    above = (column && entry.read(column, (cell) => asName(line(cell)))) ?? above;
    return above ? { entry, category: above, column } : { entry, category: heading };
  });
}

function textsOf(entry: Entry, old: Cells | undefined): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const column of entry.list.columns) {
    const { role, isUnsure } = column;
    if (!TEXTS.test(role) && !DETAILS.test(role)) continue;
    const field = fieldOf(role);
    const value = entry.read(column, (SCHEMAS.materials as Schema)[field]?.parse ?? line);
    if (value === undefined) continue;
    const held = TEXTS.test(role)
      ? LOCALES.flatMap((locale) => old?.[`${field}_${locale}`] ?? [])
      : [];
    const isTranslation =
      value !== old?.[role] && held.some((text) => fold(String(text)) === fold(value as string));
    if (!(held.length > 0 && isUnsure) && !(isTranslation && old?.[role])) values[role] = value;
  }
  return values;
}

function requireWhole(
  reading: Reading,
  entry: Entry,
  material: string,
  values: Record<string, unknown>,
): void {
  const lacking = [
    ...(nameOf(entry) ? [] : ['name']),
    ...((values.unit ?? entry.cell('unit')) ? [] : ['unit']),
    ...('unit_price' in values ? [] : ['unit_price']),
  ];
  if (lacking.length === 0) return;
  const hints = hintFor(reading, material, () => reading.project.materials.keys());
  const needs = { key: quoted(material), column: joined('and', lacking.map(inWords)) };
  entry.refuse(
    '',
    cause(
      'new-needs',
      needs,
      hints.filter(({ code }) => code === 'did-you-mean'),
    ),
  );
}

/** A category that the project has comes in all its languages. A heading only fills a gap. */
function categorizer({ project }: Reading): (listed: Listed, old?: Cells) => Cells {
  const columns = LOCALES.map((locale) => `category_${locale}`);
  const known = new Map<string, Cells>();
  for (const row of project.rows.materials ?? []) {
    const own = columns.filter((column) => row[column]);
    const cells = Object.fromEntries(own.map((column) => [column, row[column]]));
    for (const column of own) known.set(fold(String(row[column])), cells);
  }
  return ({ entry, category, column }, old) => {
    const held = columns.flatMap((one) => old?.[one] ?? []).map((text) => fold(String(text)));
    if (!category || held.includes(fold(category))) return {};
    if (held.length > 0 && (!column || column.isUnsure)) return {};
    const others = entry.list.columns.filter(
      ({ role }) => columns.includes(role) && role !== column?.role,
    );
    return {
      ...(known.get(fold(category)) ?? {
        [column?.role ?? `category_${languageOf(entry, project, category)}`]: category,
      }),
      ...Object.fromEntries(
        others.flatMap((one) => (entry.cell(one) ? [[one.role, entry.read(one, line)]] : [])),
      ),
    };
  };
}

/** In the column for pictures, or anywhere in the row unless a person has left that column out. */
function pictureOf(entry: Entry, all: GridPicture[] = []): GridPicture | undefined {
  const { columns } = entry.list;
  const own = all.find(({ column }) => columns[column]?.role === 'swatch');
  return (
    own ??
    all.find(({ column }) => column <= columns.length && (columns[column]?.rank ?? 0) < CHOSEN)
  );
}
