import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roomPriceList } from '../../src/domain/catalogue/room-price-list';
import { startDesign, visibleChoices } from '../../src/domain/design/choose';
import { encodeDesign } from '../../src/domain/design/link';
import { afterTap, optionPricer } from '../../src/domain/design/option-prices';
import { quote } from '../../src/domain/design/quote';
import { offeredMaterials } from '../../src/domain/design/rules';
import { designs, SEEDED } from './arbitraries';

/** All that a buyer sees of a design while in this room. */
function seen(priceList, design, room: string) {
  const slots = visibleChoices(priceList, design).filter((choice) => choice.room === room);
  const groups = slots.map((slot) => {
    const priceOf = optionPricer(priceList, design, slot);
    const options = offeredMaterials(priceList, design.choices, slot).map((material) => ({
      material,
    }));
    return [...options, { count: 0 }, { count: 2 }].map((wish) => ({
      wish: { room, group: slot.group, ...wish },
      cents: priceOf(wish),
    }));
  });
  return {
    options: groups.flat(),
    quote: quote(priceList, design),
    link: encodeDesign(priceList, design),
  };
}

test("taps in one room give the same offers, prices and link on that room's list", () => {
  let cut = 0;
  const taps = fc.array(fc.nat(), { maxLength: 8 });
  const property = fc.property(designs, taps, ({ priceList: whole, design: some }, taps) => {
    const { room } = whole.slots[0];
    const part = roomPriceList(whole, room);
    if (JSON.stringify(part.groups) !== JSON.stringify(whole.groups)) cut++;
    let [onWhole, onPart] = [startDesign(whole, some.package), startDesign(part, some.package)];
    for (const tap of [...taps, 0]) {
      const expected = seen(whole, onWhole, room);
      expect(seen(part, onPart, room)).toEqual(expected);
      const { wish } = expected.options[tap % expected.options.length] ?? {};
      if (wish) [onWhole, onPart] = [afterTap(whole, onWhole, wish), afterTap(part, onPart, wish)];
    }
  });
  fc.assert(property, SEEDED);
  expect(cut).toBeGreaterThan(10);
});
