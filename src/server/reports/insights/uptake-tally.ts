import type { Insights } from '../../../contract/papers';
import { byCode, groupBy } from '../../../domain/by-code';
import type { Apartment } from '../../../domain/catalogue/catalogue';
import { offeredOptions, successorsOf } from '../../../domain/catalogue/successors';
import type { Order, SheetLine } from '../../../domain/order/order';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import { standardFinder, type Home } from '../apartment-lines';

interface UptakeTally {
  add(home: Home, order: Order): void;
  result(): Pick<Insights, 'upgrades' | 'unused_options'>;
}

export function hasBuyer({ buyers, buyerNames, status }: Apartment): boolean {
  return buyers.length > 0 || buyerNames !== undefined || status === 'sold';
}

/** What buyers take. An apartment that is unsold, or has only just been resold, says nothing of that. */
export function createUptakeTally(catalogue: StoredCatalogue): UptakeTally {
  const all = { buyers: 0, upgraded: 0 };
  const groups = catalogue.groups
    .filter(({ hidden }) => !hidden)
    .map((group) => ({ group, buyers: 0, upgraded: 0, taken: new Set<string>() }));

  return {
    add({ apartment, place }, { sheet, revisions }) {
      if (!hasBuyer(apartment) || revisions.at(-1)?.kind === 'resale') return;
      const standardIn = place && standardFinder(place);
      // Without an included package the standard has a price too, which may have changed since.
      function isUpgrade(line: SheetLine): boolean {
        const standard = standardIn?.(line);
        const isStandard = standard?.material === line.material && standard.count === line.count;
        return !isStandard && line.cents > (standard?.cents ?? 0);
      }
      all.buyers += 1;
      all.upgraded += Number(sheet.lines.some(isUpgrade));
      const linesIn = groupBy(sheet.lines, ({ group }) => group);
      for (const tally of groups) {
        const lines = linesIn.get(tally.group.code);
        if (!lines) continue;
        tally.buyers += 1;
        tally.upgraded += Number(lines.some(isUpgrade));
        for (const { material } of lines.filter(({ count }) => count > 0)) {
          tally.taken.add(successorsOf(catalogue).get(material) ?? material);
        }
      }
    },

    result() {
      const decided = groups.filter(({ buyers }) => buyers > 0);
      const shares = decided
        .map(({ group: { code, name }, buyers, upgraded }) => ({ code, name, buyers, upgraded }))
        .sort((a, b) => b.upgraded / b.buyers - a.upgraded / a.buyers);
      const unused = decided.map(({ group, buyers, taken }) => {
        const offered = offeredOptions(catalogue, group).map(({ material }) => material);
        const options = offered
          .filter((material) => !taken.has(material))
          .map((material) => ({ material, name: byCode(catalogue.materials, material).name }));
        const { code, name } = group;
        return { code, name, decided: buyers, offered: offered.length, options };
      });
      return {
        upgrades: { ...all, groups: shares },
        unused_options: unused.filter(({ options }) => options.length > 0),
      };
    },
  };
}
