import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, isHidden, restoreDesign, startDesign } from '../../src/domain/design/choose';
import { findSlot, isSameSlot } from '../../src/domain/design/design';
import { quote } from '../../src/domain/design/quote';
import {
  offeredMaterials,
  ruleFinder,
  settle,
  withoutSpecials,
} from '../../src/domain/design/rules';
import { designs, SEEDED } from './arbitraries';

/** A design with a special solution in one visible slot. */
const withSpecial = fc
  .tuple(designs, fc.nat(), fc.option(fc.integer({ min: -99_999, max: 9_999_999 })))
  .filter(([{ priceList }]) => priceList.groups.some(({ hidden }) => !hidden))
  .map(([{ priceList, design }, index, cents]) => {
    const visible = design.choices.filter(({ group }) => !isHidden(priceList, group));
    const slot = visible[index % visible.length];
    const special = { id: 7, cents };
    const choices = design.choices.map((held) => (held === slot ? { ...held, special } : held));
    return { priceList, slot, special, design: settle(priceList, { ...design, choices }) };
  });

function forAll(check: Parameters<typeof withSpecial.map<void>>[0]) {
  fc.assert(fc.property(withSpecial, check), SEEDED);
}

test('no choice elsewhere moves or spreads a special solution', () => {
  forAll(({ priceList, design, slot, special }) => {
    for (const other of design.choices.filter((held) => !isSameSlot(held, slot))) {
      const material = offeredMaterials(priceList, design.choices, other).at(-1);
      const result = choose(priceList, design, { ...other, material });
      if (!result.ok) continue;
      expect(result.design.choices.filter((held) => held.special)).toMatchObject([
        { room: slot.room, group: slot.group, special },
      ]);
    }
  });
});

test('the material beneath it activates no rule', () => {
  forAll(({ priceList, design }) => {
    const blank = design.choices.map((held) => (held.special ? { ...held, material: '' } : held));
    for (const held of design.choices) {
      expect(ruleFinder(priceList, design.choices)(held)).toEqual(
        ruleFinder(priceList, blank)(held),
      );
    }
  });
});

test('it costs its own price less the included one, and nothing until it is priced', () => {
  forAll(({ priceList, design, slot, special: { cents } }) => {
    const plain = {
      ...priceList,
      slots: priceList.slots.map((one) => ({ ...one, allowedCents: undefined })),
      groups: priceList.groups.map((one) => ({ ...one, creditPercent: undefined })),
    };
    const { includedPackage, credits } = priceList;
    let expected = cents ?? 0;
    if (includedPackage !== null && cents !== null) {
      const included = startDesign(priceList, includedPackage);
      const full = quote({ ...priceList, includedPackage: null }, included);
      expected = Math.max(credits ? -Infinity : 0, cents - findSlot(full.lines, slot).cents);
    }
    const line = findSlot(quote(plain, design).lines, slot);
    expect(line).toMatchObject({
      material: 'special',
      count: 1,
      on_request: false,
      cents: expected,
    });
  });
});

test('it survives saving, and a public link is a valid design without it', () => {
  forAll(({ priceList, design }) => {
    const saved = design.choices.filter(({ group }) => !isHidden(priceList, group));
    expect(restoreDesign(priceList, design.package, saved)).toEqual({ design, lost: [] });
    const { choices } = withoutSpecials(priceList, design);
    for (const held of choices) {
      expect(held.special).toBeUndefined();
      expect(offeredMaterials(priceList, choices, held)).toContain(held.material);
    }
  });
});
