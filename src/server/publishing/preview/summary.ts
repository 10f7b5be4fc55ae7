import type { VersionSummary } from '../../../contract/versions';
import { THING_KINDS, type Preview } from '../../../contract/workbook-preview';
import { filesOf } from '../../../workbook/foreign/said';
import { COMPANY_TABLES } from '../../../workbook/merging/cells';
import { differenceIn } from '../../../workbook/merging/differences';
import type { Conflict } from '../../../workbook/merging/merge-rows';
import { hasChanges, type Plan } from '../plan';
import { nameOf } from '../renames';
import { fieldChange, fieldChanges, priceChanges, settingChanges, thingOf } from './changes';

type Differences = Omit<
  Preview,
  'saved_packages' | 'gained_slots' | 'pictures_to_bake' | 'untranslated' | 'problems' | 'digest'
>;

/** Names each difference as the workbook's author knows it. */
export function differencesOf(plan: Plan): Differences {
  const { differences, today, before, after, conflicts } = plan;
  const things = THING_KINDS.flatMap((kind) => {
    const difference = differences.find(({ table }) => table === kind);
    if (!difference) return [];
    return {
      kind,
      added: difference.added.map((row) => thingOf(kind, row)),
      changed: difference.changed.map((row) => ({
        ...thingOf(kind, row.after),
        fields: fieldChanges(kind, row),
      })),
      retired: difference.removed.map((row) => thingOf(kind, row)),
      reordered: difference.reordered,
    };
  });
  const [oldOrigins, origins] = [before, after].map(
    (rows) => (rows.company?.[0]?.origins ?? []) as string[],
  );
  const shown = conflicts.map(({ id, conflict, answer = null }) => ({
    id,
    answer,
    ...conflictView(conflict),
  }));

  return {
    project: {
      code: plan.proposal.project,
      name: String(after.project?.[0]?.name),
      is_new: !today,
      prices_with_vat: after.project?.[0]?.prices_with_vat === true,
    },
    restores: plan.proposal.source.kind === 'restore' ? plan.proposal.source.number : null,
    has_changes: hasChanges(plan),
    company_settings: COMPANY_TABLES.flatMap((table) =>
      settingChanges(differenceIn(differences, table)),
    ),
    project_settings: today ? settingChanges(differenceIn(differences, 'project')) : [],
    removed_origins: oldOrigins?.filter((origin) => !origins?.includes(origin)) ?? [],
    things,
    prices: priceChanges(things),
    conflicts: shown,
    grave: plan.grave,
    renames: plan.renames,
    undone_edits: shown.flatMap(
      ({ sheet, codes: [building = '', apartment = ''], field, answer }) => {
        const column = (['buyers', 'deadline'] as const).find((one) => one === field?.column);
        const isUndone = sheet === 'apartments' && answer === 'sent';
        return isUndone && field && column ? { building, apartment, ...field, column } : [];
      },
    ),
    retired_orders: differenceIn(differences, 'apartments')
      .removed.map(nameOf)
      .filter(({ building, apartment }) =>
        today?.apartments.some(
          (one) =>
            one.number === apartment && one.building === building && plan.ordered.includes(one.id),
        ),
      ),
  };
}

function conflictView(conflict: Conflict): Omit<Preview['conflicts'][number], 'id' | 'answer'> {
  const { table: sheet } = conflict;
  if (conflict.kind === 'order') return { sheet, kind: 'order', codes: [], name: {} };
  const thing = { sheet, ...thingOf(sheet, conflict.row) };
  if (conflict.kind === 'alike') return { ...thing, name: {}, kind: 'alike' };
  if (conflict.kind === 'row')
    return { ...thing, kind: conflict.sent ? 'gone-today' : 'gone-in-sent' };
  const { column, today, sent } = conflict;
  const cells = { before: { [column]: today }, after: { [column]: sent } };
  return { ...thing, kind: 'cell', field: fieldChange(sheet, column, cells) };
}

/** What the list of versions and the audit trail say of it. */
export function summaryOf(plan: Plan): VersionSummary {
  const { things, company_settings, project_settings, undone_edits, restores } =
    differencesOf(plan);
  const { source } = plan.proposal;
  const count = (change: 'added' | 'changed' | 'retired'): number =>
    things.reduce((sum, kind) => sum + kind[change].length, 0);
  const [edited, ...others] = things.flatMap(({ changed }) => changed);
  const tables = source.kind === 'edit' ? filesOf(source.said ?? {}).join(', ') : '';
  return {
    file_name: source.kind === 'file' ? source.name : tables || undefined,
    restored: restores ?? undefined,
    added: count('added'),
    changed: count('changed') + plan.renames.length,
    retired: count('retired'),
    settings: company_settings.length + project_settings.length,
    undone_edits: undone_edits.length,
    edited: source.kind === 'edit' && !tables && others.length === 0 ? edited : undefined,
  };
}
