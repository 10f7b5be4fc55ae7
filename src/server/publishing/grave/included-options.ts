import type { GraveChange } from '../../../contract/workbook-preview';
import { byCode, groupBy } from '../../../domain/by-code';
import { buildPriceList } from '../../../domain/catalogue/build-price-list';
import type { Catalogue, Layout } from '../../../domain/catalogue/catalogue';
import { startDesign } from '../../../domain/design/choose';
import { slotFinder } from '../../../domain/design/design';
import { quote, type QuoteLine } from '../../../domain/design/quote';
import { sumCents } from '../../../domain/money';
import { mapInTurns } from '../../base/in-turns';
import type { Merge } from './cell-changes';

const DECIDING_TABLES = ['project', 'groups', 'options', 'rules', 'packages', 'quantities'];

/** What the apartment's price includes in each slot, at its full price. */
function includedLines(catalogue: Catalogue, layout: Layout): QuoteLine[] {
  const priceList = buildPriceList(catalogue, layout);
  if (priceList.includedPackage === null) return [];
  const design = startDesign(priceList, priceList.includedPackage);
  return quote({ ...priceList, includedPackage: null }, design).lines;
}

function includedIn({ material, count }: QuoteLine): string | null {
  return count > 0 ? material : null;
}

/** Each once, with what it is worth in the layout where that is most. */
export async function includedOptionChanges({
  today,
  catalogue,
  differences,
}: Merge): Promise<GraveChange[]> {
  const isConcerned = differences.some(
    ({ table, changed }) =>
      DECIDING_TABLES.includes(table) ||
      changed.some(({ columns }) => columns.includes('replaced_by')),
  );
  if (!today || !catalogue || !isConcerned) return [];

  const layouts = new Map(today.layouts.map((layout) => [layout.code, layout]));
  const byLayout = await mapInTurns(catalogue.layouts, (layout) => {
    const old = layouts.get(layout.code);
    const earlier = slotFinder(old ? includedLines(today, old) : []);
    const pairs = includedLines(catalogue, layout).flatMap((line) => {
      const before = earlier(line);
      const isSame = !before || includedIn(before) === includedIn(line);
      return isSame
        ? []
        : { before, line, key: JSON.stringify([line.group, includedIn(before), includedIn(line)]) };
    });
    return [...groupBy(pairs, ({ key }) => key).values()].flatMap((same) => {
      const cents = sumCents(same.map(({ before, line }) => line.cents - before.cents));
      return same.slice(0, 1).map((pair) => ({ ...pair, cents }));
    });
  });

  const largestFirst = byLayout.flat().sort((a, b) => Math.abs(b.cents) - Math.abs(a.cents));
  return [...groupBy(largestFirst, ({ key }) => key).values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ before, line, cents }) => ({
      kind: 'included-option',
      sheet: 'groups',
      codes: [line.group],
      name: byCode(catalogue.groups, line.group).name,
      field: {
        column: 'material',
        type: 'text',
        before: includedIn(before),
        after: includedIn(line),
      },
      options: {
        before: before.count > 0 ? byCode(today.materials, before.material).name : {},
        after: line.count > 0 ? byCode(catalogue.materials, line.material).name : {},
        cents,
      },
    }));
}
