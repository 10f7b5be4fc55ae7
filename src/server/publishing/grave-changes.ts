import type { GraveChange, GraveKind } from '../../contract/workbook-preview';
import { vatOf } from '../../domain/catalogue/build-price-list';
import { dateIn, isPast } from '../../domain/dates';
import { shownEmail } from '../../domain/email-spelling';
import { DERIVED_COLUMNS } from '../../workbook/merging/as-rows';
import type { Cells, TableName } from '../../workbook/merging/cells';
import { differenceIn, type ChangedRow } from '../../workbook/merging/differences';
import { listsSettings } from '../../workbook/sheet-names';
import { isMeasure } from '../../workbook/sheets/schemas';
import { includedOptionChanges } from './included-options';
import type { Plan } from './plan';
import { factorOf, fieldChange, thingOf } from './preview/changes';
import { nameKey, nameOf } from './renames';

export type Merge = Omit<Plan, 'grave'>;

/** A slipped decimal point is ten times, and a price list's yearly rise far less than this. */
const GRAVE_FACTOR = 3;

const AMOUNTS = [
  ...['unit_price', 'install_price', 'additional_price', 'allowance', 'change_fee'],
  'quantity',
];

/** What is more likely a slip than a wish, and costly if so. Each needs a yes. */
export async function graveChanges(merge: Merge): Promise<GraveChange[]> {
  if (!merge.today) return [...twins(merge), ...vatChanges(merge)];
  return [
    ...changedCells(
      merge,
      'project-name',
      (table, column) => table === 'project' && column === 'name',
    ),
    ...retiredApartments(merge),
    ...changedLayouts(merge),
    ...removedBuyers(merge),
    ...[...changedCells(merge, 'large-change', isAmount), ...firstMeasures(merge)]
      .filter(({ field }) => field?.after && factorOf(field) >= GRAVE_FACTOR - 1e-9)
      .sort((a, b) => factorOf(b.field ?? NO_CHANGE) - factorOf(a.field ?? NO_CHANGE)),
    ...vatChanges(merge),
    ...changedCells(merge, 'prices-with-vat', (_, column) => column === 'prices_with_vat'),
    ...changedCells(merge, 'included-option', (_, column) => column === 'included_package'),
    ...(await includedOptionChanges(merge)),
    ...pastDeadlines(merge),
    ...dropped(merge),
  ];
}

const NO_CHANGE = { before: null, after: null };

function isAmount(table: TableName, column: string): boolean {
  return table === 'roombook' ? isMeasure(table, column) : AMOUNTS.includes(column);
}

/** A measure that the room book gains replaces the usual quantity. A 0 is no slip of a unit. */
function firstMeasures({ differences, before }: Merge): GraveChange[] {
  const { added, changed } = differenceIn(differences, 'roombook');
  const rows = [...added.map((after) => ({ before: {} as Cells, after })), ...changed];
  if (rows.length === 0) return [];
  const apartments = new Map(
    before.apartments?.map((row) => [nameKey(row), row.layouts as string[]]),
  );
  const groups = new Map(
    [
      ...(before.groups ?? []),
      ...differenceIn(differences, 'groups').changed.map(({ after }) => after),
    ].map((row) => [row.group, row.measure]),
  );
  const usual = new Map(
    before.quantities?.map((row) => [
      [row.layout, row.room, groups.get(row.group)].join('\n'),
      row.quantity,
    ]),
  );
  return rows.flatMap(({ before: old, after }) =>
    Object.keys(after).flatMap((column) => {
      const layout = after.layout ?? apartments.get(nameKey(after))?.[0];
      const quantity = usual.get([layout, after.room, column].join('\n'));
      if (!apartments.has(nameKey(after)) || column in old || !quantity || after[column] === '0')
        return [];
      return cellChange('large-change', 'roombook', column, {
        before: { [column]: quantity },
        after,
      });
    }),
  );
}

function cellChange(
  kind: GraveKind,
  sheet: TableName,
  column: string,
  row: Pick<ChangedRow, 'before' | 'after'>,
): GraveChange {
  const thing = thingOf(sheet, { ...row.before, ...row.after });
  return { kind, sheet, ...thing, field: fieldChange(sheet, column, row) };
}

function changedCells(
  { differences }: Merge,
  kind: GraveKind,
  isMeant: (table: TableName, column: string) => boolean,
): GraveChange[] {
  return differences.flatMap(({ table, changed }) =>
    changed.flatMap((row) =>
      row.columns
        .filter(
          (column) => isMeant(table, column) && (kind === 'large-change' || table !== 'roombook'),
        )
        .map((column) => cellChange(kind, table, column, row)),
    ),
  );
}

/** By their names after the renames. */
function orderedApartments({ today, ordered, renames }: Merge): Set<string> {
  const renamed = new Map(renames.map(({ from, to }) => [nameKey(from), nameKey(to)]));
  const ids = new Set(ordered);
  const keys = (today?.apartments ?? [])
    .filter(({ id }) => ids.has(id))
    .map(({ building, number }) => nameKey({ building, apartment: number }));
  return new Set(keys.map((key) => renamed.get(key) ?? key));
}

function retiredApartments(merge: Merge): GraveChange[] {
  const { added, removed } = differenceIn(merge.differences, 'apartments');
  const ordered = orderedApartments(merge);
  const likelyRename = (old: Cells): Cells | undefined => {
    const alike = added.filter((row) => String(row.layouts) === String(old.layouts));
    const closer = alike.filter((row) =>
      old.buyers ? String(row.buyers) === String(old.buyers) : row.apartment === old.apartment,
    );
    return [closer, alike].find(({ length }) => length === 1)?.[0];
  };
  return removed
    .filter((row) => row.status === 'sold' || ordered.has(nameKey(row)))
    .map((row) => {
      const likely = likelyRename(row);
      return {
        ...{ kind: 'retired-apartment', sheet: 'apartments', ...thingOf('apartments', row) },
        has_order: ordered.has(nameKey(row)),
        likely_rename: likely && nameOf(likely),
      };
    });
}

function changedLayouts(merge: Merge): GraveChange[] {
  const ordered = orderedApartments(merge);
  return differenceIn(merge.differences, 'apartments')
    .changed.filter(
      ({ after, columns }) => columns.includes('layouts') && ordered.has(nameKey(after)),
    )
    .map((row) => cellChange('changed-layout', 'apartments', 'layouts', row));
}

function removedBuyers(merge: Merge): GraveChange[] {
  const { changed, removed } = differenceIn(merge.differences, 'apartments');
  const ordered = orderedApartments(merge);
  const buyersIn = (row: Cells): string[] => (row.buyers ?? []) as string[];
  // The others are named as retired already.
  const unsold = removed.filter((row) => row.status !== 'sold' && !ordered.has(nameKey(row)));
  return [...changed, ...unsold.map((before) => ({ before, after: {} }))]
    .filter(({ before, after }) => buyersIn(before).some((one) => !buyersIn(after).includes(one)))
    .map((row) => cellChange('removed-buyer', 'apartments', 'buyers', row));
}

function vatChanges(merge: Merge): GraveChange[] {
  const { catalogue, projects, today } = merge;
  const changesARate = projects.some((stored) => {
    const after =
      stored === today ? catalogue : catalogue && { ...stored, company: catalogue.company };
    return !after || vatOf(after) !== vatOf(stored);
  });
  return changesARate ? changedCells(merge, 'vat', (_, column) => column === 'vat') : [];
}

function pastDeadlines({ differences, after: { project: [project] = [] } }: Merge): GraveChange[] {
  const day = dateIn(String(project?.timezone), new Date());
  const hasPassed = (row: Cells): boolean =>
    isPast((row.deadline ?? project?.deadline) as string | undefined, day);
  return differences.flatMap(({ table, added, changed }) => {
    if (table === 'roombook') return [];
    // A new apartment or stage has no deadline to be moved.
    const set = table === 'deadlines' ? added.map((after) => ({ before: {}, after })) : [];
    const moved = changed.filter(
      ({ before, columns }) =>
        columns.includes('deadline') && !isPast(before.deadline as string | undefined, day),
    );
    return [...set, ...moved]
      .filter(({ after }) => hasPassed(after))
      .map((row) => cellChange('past-deadline', table, 'deadline', row));
  });
}

function dropped({ proposal: { source }, differences }: Merge): GraveChange[] {
  if (source.kind !== 'file') return [];
  return differences.flatMap(({ table, changed, removed }) => {
    if (table === 'scenes' || listsSettings(table)) return [];
    const present = source.columns[table];
    const whole = { kind: 'dropped' as const, sheet: table, name: {} };
    if (present.length === 0) return removed.length > 0 ? { ...whole, codes: [] } : [];
    const absent = changed
      .flatMap(({ columns }) => columns)
      .filter((column) => !present.includes(column) && !(column in DERIVED_COLUMNS));
    return [...new Set(absent)].map((column) => ({ ...whole, codes: [column] }));
  });
}

/** A workbook that was copied for a new house, and not changed enough. */
function twins({ catalogue, projects }: Merge): GraveChange[] {
  if (!catalogue) return [];
  const { code, name } = catalogue.project;
  const buyers = new Set(catalogue.apartments.flatMap((apartment) => apartment.buyers));
  const isAlike = (one: string, other: string): boolean =>
    one.toLowerCase() === other.toLowerCase();
  return projects.flatMap(({ project, apartments }) => {
    const shared = apartments.flatMap((one) => one.buyers).filter((email) => buyers.has(email));
    const same = {
      id: isAlike(project.code, code) && code,
      name: isAlike(project.name, name) && name,
      buyers: [...new Set(shared)].map(shownEmail).join('|'),
    };
    return Object.entries(same).flatMap(([column, after]) => {
      if (!after) return [];
      const [sheet, type] =
        column === 'buyers' ? (['apartments', 'list'] as const) : (['project', 'text'] as const);
      const field = { column, type, before: null, after };
      return {
        kind: 'twin' as const,
        sheet,
        codes: [project.code],
        name: { en: project.name },
        field,
      };
    });
  });
}
