import fc from 'fast-check';
import { buildPriceList } from '../../src/domain/catalogue/build-price-list';
import { choose, startDesign } from '../../src/domain/design/choose';

export const SEEDED = { seed: 20_350_531, numRuns: 300 };

const ROOMS = ['living', 'köök/1', '__proto__'];
const MATERIALS = ['0017', '17', '90.750', 'a=b "c" 🏠'];
const PACKAGES = ['basic', 'plus'];

const euros = (min: number) =>
  fc.integer({ min, max: 99_999 }).map((cents) => (cents / 100).toFixed(2));

const group = fc.record({
  appliesToAll: fc.boolean(),
  hidden: fc.nat(4).map((n) => n === 0),
  optional: fc.boolean(),
  maxCount: fc.constantFrom(undefined, undefined, 2, 4),
  creditPercent: fc.constantFrom(undefined, undefined, '0', '62.5', '100'),
  // No unit price here is above the larger one.
  allowance: fc.constantFrom(undefined, undefined, undefined, '0', '1000'),
  marks: fc.boolean(),
  rooms: fc.subarray(ROOMS, { minLength: 1 }),
  quantity: euros(0),
  options: fc.uniqueArray(
    fc.record({
      material: fc.constantFrom(...MATERIALS),
      packages: fc.subarray(PACKAGES),
      additionalPrice: euros(-9_999),
    }),
    { minLength: 1, selector: (option) => option.material },
  ),
});

const at = <Thing>(things: Thing[], index: number) => things[index % things.length] as Thing;

/** A layout of up to six groups with chained rules, listed with targets before their sources. */
const priceList = fc
  .record({
    groups: fc.array(group, { minLength: 2, maxLength: 6 }),
    rules: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.array(fc.nat(), { minLength: 1 }))),
    prices: fc.array(euros(0), { minLength: 4, maxLength: 4 }),
    vat: fc.constantFrom('0', '19', '24', '7.7'),
    includedPackage: fc.constantFrom(undefined, ...PACKAGES),
    credits: fc.boolean(),
    pricesWithVat: fc.boolean(),
    onRequest: fc.option(fc.constantFrom(...MATERIALS), { freq: 2 }),
  })
  .map(({ groups: drafts, rules, prices, vat, onRequest, ...project }) => {
    const groups = drafts.map((draft, index) => ({
      ...draft,
      code: `g${index}`,
      allowance: project.includedPackage && draft.allowance,
    }));
    const catalogue = {
      company: { vat },
      project,
      groups,
      materials: MATERIALS.map((code, i) => ({
        code,
        unitPrice: prices[i],
        installPrice: '1.05',
        onRequest: code === onRequest,
      })),
      rules: rules.map(([from, to, ifOption, thenOptions]) => {
        const source = at(groups.slice(1), from);
        const target = at(groups.slice(0, groups.indexOf(source)), to);
        return {
          ifGroup: source.code,
          ifMaterial: at(source.options, ifOption).material,
          thenGroup: target.code,
          thenMaterials: thenOptions.map((index) => at(target.options, index).material),
        };
      }),
    };
    const slots = groups.flatMap(({ code, rooms, quantity }) =>
      rooms.map((room) => ({ room, group: code, quantity })),
    );
    return buildPriceList(catalogue as never, { slots } as never);
  });

const share = fc.double({ min: 0, max: 1, noNaN: true });
const pin = fc.record({
  at: fc.option(fc.record({ x: share, y: share })),
  note: fc.constantFrom('', '110 cm', 'за "шкафом" 🔌 &#', 'a\nb'),
});

const wish = fc.oneof(
  { weight: 3, arbitrary: fc.record({ material: fc.constantFrom(...MATERIALS) }) },
  fc.record({ count: fc.nat(4) }),
  fc.record({ pins: fc.array(pin, { maxLength: 4 }) }),
);

/** A price list, and a design that a buyer reached in it by a run of options, counts and pins. */
export const designs = fc
  .tuple(
    priceList,
    fc.constantFrom(...PACKAGES),
    fc.array(fc.tuple(fc.nat(), wish), { maxLength: 20 }),
  )
  .map(([priceList, packageCode, picks]) => {
    let design = startDesign(priceList, packageCode);
    for (const [slot, wish] of picks) {
      const { room, group } = at(priceList.slots, slot);
      const result = choose(priceList, design, { room, group, ...wish });
      if (result.ok) design = result.design;
    }
    return { priceList, design };
  });
