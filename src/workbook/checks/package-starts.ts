import { groupBy } from '../../domain/by-code';
import { buildPriceList } from '../../domain/catalogue/build-price-list';
import type { Catalogue } from '../../domain/catalogue/catalogue';
import { startDesign } from '../../domain/design/choose';
import { toGroup, toRule } from '../assembly/choices';
import type { Sheets, Values } from '../sheets/sheet';
import { keyOf } from './row-index';
import type { Successors } from './successors';

/** The cells that decide what a package starts with. */
const DECIDING = {
  groups: ['group', 'applies_to_all', 'hidden', 'optional'],
  options: ['group', 'material', 'packages'],
  quantities: ['layout', 'room', 'group'],
  rules: ['if_group', 'if_material', 'then_group', 'then_materials'],
};

/**
 * The rows of the options that a package gives in any room, after the rules and at a count above
 * 0. Nothing while a cell that decides this is refused, since that would only be a guess.
 */
export function startingOptions(
  sheets: Sheets,
  successors: Successors,
  code: string,
): Sheets['options']['rows'] | undefined {
  const isKnown = Object.entries(DECIDING).every(([name, columns]) => {
    const { isComplete, rows } = sheets[name as keyof typeof DECIDING];
    return isComplete && rows.every(({ refused }) => !columns.some((one) => refused.has(one)));
  });
  if (!isKnown) return undefined;

  const unpriced = withoutPrices(sheets, successors);
  const options = groupBy(unpriced.groups, ({ code }) => code);
  const slots = valuesOf(sheets, 'quantities')
    .filter(({ group }) => options.get(group)?.[0]?.options[0])
    .map((slot) => ({ ...slot, quantity: '0' }));
  const started = new Set<string>();
  for (const own of groupBy(slots, ({ layout }) => layout).values()) {
    const priceList = buildPriceList(unpriced, {
      code,
      name: {},
      wardrobePlans: [],
      rooms: [],
      slots: own,
    });
    for (const { group, material, count } of startDesign(priceList, code).choices) {
      if (count !== 0) started.add(keyOf([group, material]));
    }
  }
  return sheets.options.rows.filter(({ values: { group = '', material = '' } }) =>
    started.has(keyOf([group, material])),
  );
}

/** Prices decide nothing here, and may well be among the refused cells. */
function withoutPrices(sheets: Sheets, successors: Successors): Catalogue {
  const options = valuesOf(sheets, 'options').map((row) => ({ ...row, additional_price: '0' }));
  return {
    project: { vat: '0' },
    groups: valuesOf(sheets, 'groups').map((row) => toGroup({ ...row, heading: {} }, options)),
    materials: options.map(({ material }) => ({
      code: material,
      unitPrice: '0',
      installPrice: '0',
      replacedBy: successors.get(material),
    })),
    rules: valuesOf(sheets, 'rules').map(toRule),
  } as Catalogue;
}

function valuesOf<Name extends keyof typeof DECIDING>(sheets: Sheets, name: Name): Values<Name>[] {
  return sheets[name].rows.map(({ values }) => values as Values<Name>);
}
