import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionPrice } from '../../src/domain/catalogue/build-price-list';
import { groupOf } from '../../src/domain/catalogue/price-list';
import { restoreDesign, startDesign } from '../../src/domain/design/choose';
import { decodeDesign, encodeDesign } from '../../src/domain/design/link';
import { quote } from '../../src/domain/design/quote';
import { offeredMaterials, settle } from '../../src/domain/design/rules';
import { designs, SEEDED } from './arbitraries';

function forAllDesigns(check: Parameters<typeof designs.map<void>>[0]) {
  fc.assert(fc.property(designs, check), SEEDED);
}

test('every slot always holds one offered option', () => {
  forAllDesigns(({ priceList, design }) => {
    const address = ({ room, group }: { room: string; group: string }) => [room, group];
    expect(design.choices.map(address)).toEqual(priceList.slots.map(address));
    for (const choice of design.choices) {
      expect(offeredMaterials(priceList, design.choices, choice)).toContain(choice.material);
    }
  });
});

test('a group that applies to all holds the same option and count in every room', () => {
  forAllDesigns(({ priceList, design }) => {
    for (const { code } of priceList.groups.filter((group) => group.appliesToAll)) {
      const held = design.choices.filter((choice) => choice.group === code);
      expect(new Set(held.map(({ material, count }) => `${count} ${material}`)).size).toBe(1);
    }
  });
});

test('a count stays within its group, and a marked slot has one pin for each piece', () => {
  forAllDesigns(({ priceList, design }) => {
    for (const { group, count, pins } of design.choices) {
      const { optional, maxCount = 1, marks } = groupOf(priceList, group);
      expect(count).toBeGreaterThanOrEqual(optional ? 0 : 1);
      expect(count).toBeLessThanOrEqual(maxCount);
      expect(pins).toHaveLength(marks ? count : 0);
    }
  });
});

test('what is included never depends on a choice', () => {
  forAllDesigns(({ priceList, design }) => {
    fc.pre(priceList.includedPackage !== null);
    // With every credit given in full, a line is its full price less what is included.
    const credited = {
      ...priceList,
      slots: priceList.slots.map((slot) => ({ ...slot, allowedCents: undefined })),
      groups: priceList.groups.map((group) => ({ ...group, creditPercent: '100' })),
    };
    const fullPrices = (of) => quote({ ...credited, includedPackage: null }, of).lines;
    const included = fullPrices(startDesign(priceList, priceList.includedPackage));
    const full = fullPrices(design);
    quote(credited, design).lines.forEach(({ cents, on_request }, at) => {
      expect(cents).toBe(on_request ? 0 : full[at].cents - included[at].cents);
    });
  });
});

test('settling twice changes nothing', () => {
  forAllDesigns(({ priceList, design }) => {
    expect(settle(priceList, design)).toEqual(design);
  });
});

test('lines are whole cents and add up to the total', () => {
  forAllDesigns(({ priceList, design }) => {
    const { lines, total_cents } = quote(priceList, design);
    expect(lines.reduce((sum, line) => sum + BigInt(line.cents), 0n)).toBe(BigInt(total_cents));
    expect(lines.some((line) => Object.is(line.cents, -0))).toBe(false);
    const hasCredits = priceList.credits || priceList.groups.some((group) => group.creditPercent);
    if (priceList.includedPackage && !hasCredits) {
      expect(Math.min(...lines.map((line) => line.cents))).toBeGreaterThanOrEqual(0);
    }
  });
});

test('the included package costs nothing, but for a group with an allowance of 0', () => {
  forAllDesigns(({ priceList }) => {
    fc.pre(priceList.includedPackage !== null);
    const included = startDesign(priceList, priceList.includedPackage as string);
    quote(priceList, included).lines.forEach(({ cents, group }, at) => {
      const isCharged =
        priceList.slots[at].allowedCents && !groupOf(priceList, group).allowanceCents;
      if (!isCharged) expect(cents).toBe(0);
    });
  });
});

test('a link round-trips, in characters that no program rewrites', () => {
  forAllDesigns(({ priceList, design }) => {
    const link = encodeDesign(priceList, design);
    expect(link).toMatch(/^[\w-]+[a-z0-9]$/);
    const decoded = decodeDesign(link);
    const restored = decoded && restoreDesign(priceList, decoded.package, decoded.choices);
    expect(restored).toEqual({ design, lost: [] });
  });
});

test('a link that is cut or has one wrong character is never read', () => {
  const property = fc.property(designs, fc.nat(), ({ priceList, design }, position) => {
    const link = encodeDesign(priceList, design);
    const at = position % link.length;
    const mistyped = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    expect([decodeDesign(link.slice(0, at)), decodeDesign(mistyped)]).toEqual([
      undefined,
      undefined,
    ]);
  });
  fc.assert(property, SEEDED);
});

test('a price equals the same sum done in integers', () => {
  const hundredths = (min: number) => fc.integer({ min, max: 2_000_000 });
  const asDecimal = (value: number) => (value / 100).toFixed(2);
  const inputs = [hundredths(0), hundredths(0), hundredths(-2_000_000), fc.nat(30)] as const;
  const property = fc.property(...inputs, (unit, quantity, additional, vat) => {
    const scaled =
      (BigInt(unit) * BigInt(quantity) + BigInt(additional) * 100n) * BigInt(100 + vat);
    const expected = (scaled + (scaled < 0n ? -5_000n : 5_000n)) / 10_000n;
    const cents = optionPrice(
      { unitPrice: asDecimal(unit), installPrice: '0' },
      { additionalPrice: asDecimal(additional) },
      asDecimal(quantity),
      String(vat),
    );
    expect(cents).toBe(Number(expected));
  });
  fc.assert(property, SEEDED);
});

test('a layout too large to spell out in a link still round-trips', () => {
  const codes = fc.sample(fc.uuid(), { seed: 1, numRuns: 500 });
  const options = ['a', 'b'].map((material) => ({ material, packages: [] }));
  const priceList = {
    slots: codes.map((room) => ({ room, group: 'floor', quantity: '1', cents: [0, 0] })),
    groups: [{ code: 'floor', appliesToAll: false, hidden: false, options }],
    rules: [],
    includedPackage: null,
    credits: false,
  };
  const { design } = restoreDesign(priceList, 'basic', [
    { room: codes[7], group: 'floor', material: 'b', count: 1, pins: [] },
  ]);
  const decoded = decodeDesign(encodeDesign(priceList, design));
  expect(restoreDesign(priceList, 'basic', decoded?.choices ?? []).design).toEqual(design);
});

test('a price is the same in decimal arithmetic, however many places its parts have', () => {
  const decimal = (min, max) =>
    fc
      .tuple(fc.integer({ min, max }), fc.nat(5))
      .map(([digits, places]) => Big(`${digits}e-${places}`).toFixed());
  const inputs = [decimal(0, 1e6), decimal(0, 1e5), decimal(-1e6, 1e6)] as const;
  const property = fc.property(...inputs, decimal(0, 1e5), decimal(0, 99), (...values) => {
    const [unitPrice, installPrice, additionalPrice, quantity, vat] = values;
    const net = Big(unitPrice).plus(installPrice).times(quantity).plus(additionalPrice);
    const expected = net.times(Big(vat).plus(100)).round(0, Big.roundHalfUp).toNumber() + 0;
    const cents = optionPrice({ unitPrice, installPrice }, { additionalPrice }, quantity, vat);
    expect(cents).toBe(expected);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2_000 });
});
