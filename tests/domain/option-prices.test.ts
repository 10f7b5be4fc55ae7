import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countRange, groupOf } from '../../src/domain/catalogue/price-list';
import { choose, visibleChoices } from '../../src/domain/design/choose';
import { optionPricer } from '../../src/domain/design/option-prices';
import { quote } from '../../src/domain/design/quote';
import { offeredMaterials } from '../../src/domain/design/rules';
import { designs, SEEDED } from './arbitraries';

test('a tap moves the total by the price of the tapped option or count less the chosen one', () => {
  const property = fc.property(designs, fc.option(fc.nat()), (made, specialAt) => {
    const { priceList } = made;
    const visible = visibleChoices(priceList, made.design);
    const special = { id: 1, cents: 123_456 };
    const slot = specialAt === null ? undefined : visible[specialAt % visible.length];
    const design = slot ? choose(priceList, made.design, { ...slot, special }).design : made.design;
    const total = quote(priceList, design).total_cents;

    for (const held of visibleChoices(priceList, design)) {
      const { room, group } = held;
      const priceOf = optionPricer(priceList, design, held);
      const options = offeredMaterials(priceList, design.choices, held).map((material) => ({
        material,
      }));
      const [least, most] = countRange(groupOf(priceList, group));
      const counts = [0, 1, 2, 3, 4]
        .filter((n) => n >= least && n <= most)
        .map((count) => ({ count }));
      for (const option of [...options, ...counts, { material: held.material, special }]) {
        const after = choose(priceList, design, { room, group, ...option }).design;
        expect(quote(priceList, after).total_cents - total).toBe(priceOf(option) - priceOf(held));
      }
    }
  });
  fc.assert(property, SEEDED);
});
