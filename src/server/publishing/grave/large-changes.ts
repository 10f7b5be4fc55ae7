import type { GraveChange } from '../../../contract/workbook-preview';
import type { Cells, TableName } from '../../../workbook/merging/cells';
import { differenceIn } from '../../../workbook/merging/differences';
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
  return [...changedCells(merge, 'large-change', isAmount), ...firstMeasures(merge)]
    .filter((change) => factor(change) >= GRAVE_FACTOR - 1e-9)
    .sort((a, b) => factor(b) - factor(a));
}

const NO_ROW: Cells = {};

function isAmount(table: TableName, column: string): boolean {
  return table === 'roombook' ? isMeasure(table, column) : AMOUNTS.includes(column);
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
