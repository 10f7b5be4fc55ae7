import type { GraveChange } from '../../../contract/workbook-preview';
import type { Cells } from '../../../workbook/merging/cells';
import { differenceIn } from '../../../workbook/merging/differences';
import { thingOf } from '../preview/changes';
import { nameKey, nameOf } from '../renames';
import { cellChange, type Merge } from './cell-changes';

/** By their names after the renames. */
function orderedApartments({ today, ordered, renames }: Merge): Set<string> {
  const renamed = new Map(renames.map(({ from, to }) => [nameKey(from), nameKey(to)]));
  const ids = new Set(ordered);
  const keys = (today?.apartments ?? [])
    .filter(({ id }) => ids.has(id))
    .map(({ building, number }) => nameKey({ building, apartment: number }));
  return new Set(keys.map((key) => renamed.get(key) ?? key));
}

export function retiredApartments(merge: Merge): GraveChange[] {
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

export function changedLayouts(merge: Merge): GraveChange[] {
  const ordered = orderedApartments(merge);
  return differenceIn(merge.differences, 'apartments')
    .changed.filter(
      ({ after, columns }) => columns.includes('layouts') && ordered.has(nameKey(after)),
    )
    .map((row) => cellChange('changed-layout', 'apartments', 'layouts', row));
}

export function removedBuyers(merge: Merge): GraveChange[] {
  const { changed, removed } = differenceIn(merge.differences, 'apartments');
  const ordered = orderedApartments(merge);
  const buyersIn = (row: Cells): string[] => (row.buyers ?? []) as string[];
  // The others are named as retired already.
  const unsold = removed.filter((row) => row.status !== 'sold' && !ordered.has(nameKey(row)));
  return [...changed, ...unsold.map((before) => ({ before, after: {} }))]
    .filter(({ before, after }) => buyersIn(before).some((one) => !buyersIn(after).includes(one)))
    .map((row) => ({
      ...cellChange('removed-buyer', 'apartments', 'buyers', row),
      has_order: ordered.has(nameKey(row.before)),
    }));
}
