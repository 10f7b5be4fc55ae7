import type { GraveChange } from '../../../contract/workbook-preview';
import type { TableName } from '../../../workbook/merging/cells';
import { isMeasure } from '../../../workbook/sheets/schemas';
import { factorOf } from '../preview/changes';
import { cellChange, changedCells, type Merge } from './cell-changes';
import { standInChanges } from './stand-ins';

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
  return [...changedCells(merge, 'large-change', isAmount), ...standInChanges(merge)]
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
