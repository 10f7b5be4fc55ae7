import type { GraveChange } from '../../../contract/workbook-preview';
import type { Cells, TableName } from '../../../workbook/merging/cells';
import { differenceIn, type ChangedRow } from '../../../workbook/merging/differences';
import { isMeasure } from '../../../workbook/sheets/schemas';
import { factorOf } from '../preview/changes';
import { nameKey } from '../renames';
import { cellChange, changedCells, type Merge } from './cell-changes';

/** A slipped decimal point is ten times, and a price list's yearly rise far less than this. */
const GRAVE_FACTOR = 3;

const AMOUNTS = [
  ...['unit_price', 'install_price', 'additional_price', 'allowance', 'change_fee'],
  'quantity',
];

/** The largest first. An emptied measure is the usual quantity, and an emptied price is on request. */
export function largeChanges(merge: Merge): GraveChange[] {
  const factor = ({ field }: GraveChange): number =>
    field && (field.after ?? ['allowance', 'change_fee'].includes(field.column))
      ? factorOf(field)
      : 1;
  return [...changedCells(merge, 'large-change', isAmount), ...replacedFigures(merge)]
    .filter((change) => factor(change) >= GRAVE_FACTOR - 1e-9)
    .sort((a, b) => factor(b) - factor(a));
}

function isAmount(table: TableName, column: string): boolean {
  if (table === 'roombook') return isMeasure(table, column);
  return column === 'cost_price' || AMOUNTS.includes(column);
}

/** Somebody else has changed `prices_with_vat`, so the file's new prices are meant the other way. */
export function misreadPrices({ proposal, after, differences }: Merge): GraveChange[] {
  const [[sent], [project]] = [proposal.sent.project ?? [], after.project ?? []];
  if (!sent || !project || sent.prices_with_vat === project.prices_with_vat) return [];
  const bringsPrices = differences.some(({ table, added, changed }) =>
    [...added.flatMap(Object.keys), ...changed.flatMap(({ columns }) => columns)].some(
      (column) => table !== 'roombook' && column !== 'quantity' && AMOUNTS.includes(column),
    ),
  );
  const row = { before: sent, after: project };
  return bringsPrices ? [cellChange('prices-with-vat', 'project', 'prices_with_vat', row)] : [];
}

const NO_ROW: Cells = {};

/** Figures that take another cell's place, each beside the one that it replaces. */
function replacedFigures(merge: Merge): GraveChange[] {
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
