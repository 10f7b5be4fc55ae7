import type { GraveChange } from '../../../contract/workbook-preview';
import type { Cells } from '../../../workbook/merging/cells';
import { differenceIn, type ChangedRow } from '../../../workbook/merging/differences';
import { nameKey } from '../renames';
import { cellChange, type Merge } from './cell-changes';

const NO_ROW: Cells = {};

/** Figures that take another cell's place, each beside the one that it replaces. */
export function standInChanges(merge: Merge): GraveChange[] {
  return [...firstMeasures(merge), ...otherMeasures(merge), ...firstAllowances(merge)];
}

/** A measure that the room book gains replaces the usual quantity. A 0 is no slip of a unit. */
function firstMeasures({ differences, before }: Merge): GraveChange[] {
  const { added, changed } = differenceIn(differences, 'roombook');
  const rows = [...added.map((after) => ({ before: NO_ROW, after })), ...changed];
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

function otherMeasures(merge: Merge): GraveChange[] {
  const { apartments = [], quantities = [], roombook = [] } = merge.before;
  const layouts = new Map(apartments.map((row) => [nameKey(row), row.layouts as string[]]));
  return groupsWithAnother('measure', merge).flatMap(({ before, after }) => {
    const usual = new Map(
      quantities
        .filter(({ group }) => group === after.group)
        .map(({ layout, room, quantity }) => [[layout, room].join('\n'), quantity]),
    );
    const column = String(after.measure ?? before.measure);
    return roombook.flatMap((row) => {
      const quantity = usual.get(
        [row.layout ?? layouts.get(nameKey(row))?.[0], row.room].join('\n'),
      );
      const [old, next] = [before, after].map(({ measure }) => row[String(measure)] ?? quantity);
      if (!quantity || next === '0') return [];
      return cellChange('large-change', 'roombook', column, {
        before: { [column]: old },
        after: { ...row, [column]: next },
      });
    });
  });
}

/** An allowance replaces the included option's price. */
function firstAllowances(merge: Merge): GraveChange[] {
  const { project: [project] = [], options = [], materials = [] } = merge.after;
  return groupsWithAnother('allowance', merge).flatMap(({ before, after }) => {
    const own = options.filter(({ group }) => group === after.group);
    const included =
      own.find(({ packages = [] }) =>
        (packages as string[]).includes(String(project?.included_package)),
      ) ?? own[0];
    const price = materials.find(({ material }) => material === included?.material)?.unit_price;
    if (before.allowance !== undefined || !price) return [];
    return cellChange('large-change', 'groups', 'allowance', {
      before: { allowance: price },
      after,
    });
  });
}

function groupsWithAnother(column: string, { differences }: Merge): ChangedRow[] {
  return differenceIn(differences, 'groups').changed.filter(({ columns }) =>
    columns.includes(column),
  );
}
