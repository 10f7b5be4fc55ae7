import type { GraveChange } from '../../../contract/workbook-preview';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import { dateIn, isPast } from '../../../domain/dates';
import { shownEmail } from '../../../domain/email-spelling';
import { DERIVED_COLUMNS } from '../../../workbook/merging/as-rows';
import type { Cells, TableName } from '../../../workbook/merging/cells';
import { changedLayouts, removedBuyers, retiredApartments } from './apartments';
import { cellChange, changedCells, type Merge } from './cell-changes';
import { includedOptionChanges } from './included-options';
import { largeChanges, misreadPrices } from './large-changes';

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
    ...largeChanges(merge),
    ...vatChanges(merge),
    ...changedCells(merge, 'prices-with-vat', (_, column) => column === 'prices_with_vat'),
    ...misreadPrices(merge),
    ...changedCells(merge, 'included-option', (_, column) => column === 'included_package'),
    ...(await includedOptionChanges(merge)),
    ...pastDeadlines(merge),
    ...dropped(merge),
  ];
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

function pastDeadlines({ differences, after }: Merge): GraveChange[] {
  const { project: [project] = [], stages = [], deadlines = [] } = after;
  const day = dateIn(String(project?.timezone), new Date());
  const hasPassed = (row?: Cells): boolean => isPast(row?.deadline as string | undefined, day);

  /** The row whose deadline holds where this one has none. */
  function fallbackOf(
    table: TableName,
    { stage = stages.at(-1)?.stage, building }: Cells,
  ): Cells | undefined {
    const wider = [
      ...deadlines.filter((row) => !row.apartment && row.building === building),
      ...(table === 'project' ? [] : stages),
    ];
    return wider.find((row) => row.stage === stage && row.deadline) ?? project;
  }

  return differences.flatMap(({ table, added, changed, removed }) => {
    if (table === 'roombook') return [];
    // A new apartment or stage has no deadline to be moved.
    const whole = [
      ...added.map((row) => ({ before: {}, after: row })),
      ...removed.map((row) => ({ before: row, after: { ...row, deadline: undefined } })),
    ];
    return [
      ...(table === 'deadlines' ? whole : []),
      ...changed.filter(({ columns }) => columns.includes('deadline')),
    ]
      .filter(
        ({ before, after: row }) =>
          !hasPassed(before) && hasPassed(row.deadline ? row : fallbackOf(table, row)),
      )
      .map((row) => cellChange('past-deadline', table, 'deadline', row));
  });
}

function dropped({ proposal: { source }, differences }: Merge): GraveChange[] {
  if (source.kind !== 'file') return [];
  return differences.flatMap(({ table, changed, removed }) => {
    if (table === 'scenes') return [];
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
