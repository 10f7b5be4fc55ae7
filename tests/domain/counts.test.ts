// Each figure here is worked out in its comment, and not taken from the product.
import { expect, test } from 'vitest';
import { buildPriceList } from '../../src/domain/catalogue/build-price-list';
import { choose, restoreDesign, startDesign } from '../../src/domain/design/choose';
import { describeLines, isListed, timesCount } from '../../src/domain/design/lines';
import { decodeDesign, encodeChoices } from '../../src/domain/design/link';
import { shownOverlays } from '../../src/domain/design/overlays';
import { MAX_PINS } from '../../src/domain/design/pins';
import { quote } from '../../src/domain/design/quote';
import { percentOf } from '../../src/domain/money';

const SLOT = { room: 'bath', group: 'tiles' };
const MATERIALS = [
  { code: 'plain', unitPrice: '22', installPrice: '30' },
  { code: 'cheap', unitPrice: '15', installPrice: '30' },
  { code: 'fine', unitPrice: '52.9', installPrice: '34' },
  { code: 'socket', unitPrice: '49', installPrice: '0' },
  { code: 'rare', unitPrice: '0', installPrice: '34', onRequest: true },
];

/** One optional group on 7.35 m², with VAT at 24% and the first option in the included package. */
function bathroom(group = {}, project = {}, quantity = '7.35', materials = MATERIALS) {
  const options = materials.map(({ code }, at) => ({
    material: code,
    packages: at === 0 ? ['standard'] : [],
    additionalPrice: '0',
  }));
  const groups = [{ code: 'tiles', optional: true, options, ...group }];
  const catalogue = {
    ...{ company: { vat: '24' }, groups, materials, rules: [] },
    project: { includedPackage: 'standard', credits: true, ...project },
  };
  const priceList = buildPriceList(catalogue as never, { slots: [{ ...SLOT, quantity }] } as never);
  const after = (...wishes) =>
    wishes.reduce(
      (design, wish) => choose(priceList, design, { ...SLOT, ...wish }).design,
      startDesign(priceList, 'standard'),
    );
  return {
    priceList,
    after,
    total: (wish) => quote(priceList, after(wish)).total_cents,
    line: (wish) => describeLines({ priceList, groups, materials } as never, after(wish), [])[0],
  };
}

test('an allowance takes the place of the included price, and only leaving out is credited', () => {
  const { total, priceList } = bathroom({ allowance: '35', creditPercent: '60' });
  // Taken off: (35 + 30) × 7.35 × 1.24 = 592.41. Fine: 86.90 × 7.35 × 1.24 = 792.0066.
  expect(total({ material: 'fine' })).toBe(79_201 - 59_241);
  expect([total({ material: 'plain' }), total({ material: 'cheap' })]).toEqual([0, 0]);
  // 592.41 × 0.6 = 355.446
  expect(total({ count: 0 })).toBe(-35_545);
  // Shown with VAT: 35 × 1.24, and 52.90 × 1.24 = 65.596.
  const [{ allowanceCents, options }] = priceList.groups;
  expect([allowanceCents, options[2].unitCents]).toEqual([4_340, 6_560]);
});

test('with an allowance of 0 and no installation, a group is always charged in full', () => {
  const { total } = bathroom({ allowance: '0' }, {}, '2', [MATERIALS[3]]);
  // 49 × 2 × 1.24
  expect([total({}), total({ count: 0 })]).toEqual([12_152, 0]);
});

test('prices that hold VAT get none added, and neither does their allowance', () => {
  const withVat = { pricesWithVat: true };
  const sockets = bathroom({ maxCount: 9 }, { ...withVat, includedPackage: undefined }, '1');
  expect(sockets.total({ material: 'socket', count: 3 })).toBe(14_700);
  // 86.90 × 7.35 = 638.715, less 65 × 7.35 = 477.75.
  expect(bathroom({ allowance: '35' }, withVat).total({ material: 'fine' })).toBe(63_872 - 47_775);
});

test('a count multiplies whole cents, and the quantity', () => {
  const { line } = bathroom({ maxCount: 3 });
  // Three times 792.01, not 2376.0198, less 52 × 7.35 × 1.24 = 473.928.
  const expected = { cents: 237_603 - 47_393, quantity: '22.05' };
  expect(line({ material: 'fine', count: 3 })).toMatchObject(expected);
});

test("a group's own credit wins over the project's", () => {
  // Cheap: 45 × 7.35 × 1.24 = 410.13, which is 63.80 under 473.93. 62.5% of that is 39.875.
  const totals = [{ creditPercent: '62.5' }, {}].map((group) =>
    bathroom(group, { credits: false }).total({ material: 'cheap' }),
  );
  expect(totals).toEqual([-3_988, 0]);
});

test('what is on request is never a credit, until it is left out', () => {
  const { line } = bathroom();
  expect(line({ material: 'rare' })).toMatchObject({ cents: 0, onRequest: true });
  expect(line({ material: 'rare', count: 0 })).toMatchObject({ cents: -47_393, onRequest: false });
});

test('a line at count 0 is listed only where it drops something included, and draws no finish', () => {
  const { line, after } = bathroom();
  const unincluded = bathroom({}, { includedPackage: undefined });
  expect([line({ count: 0 }), unincluded.line({ count: 0 })].map(isListed)).toEqual([true, false]);
  const overlays = ['plain', null].map((material) => ({ shownFor: { group: 'tiles', material } }));
  expect(shownOverlays(overlays, 'bath', after())).toEqual([overlays[0]]);
  expect(shownOverlays(overlays, 'bath', after({ count: 0 }))).toEqual([overlays[1]]);
});

test('an overlay stands in for an agreed material that has none', () => {
  const overlays = [
    { shownFor: { group: 'tiles', material: 'plain', standsIn: true as const } },
    { shownFor: { group: 'tiles', material: 'fine' } },
  ];
  const shownFor = (material: string) =>
    shownOverlays(overlays, 'bath', {
      package: '',
      choices: [{ ...SLOT, material, count: 1, pins: [] }],
    });
  expect(['fine', 'gone'].map(shownFor)).toEqual([[overlays[1]], [overlays[0]]]);
});

test('a count outlives its material, and one that no longer fits is reported', () => {
  const { priceList } = bathroom({ maxCount: 2 });
  const restored = (material: string, count: number) => {
    const wanted = [{ ...SLOT, material, count, pins: [] }];
    const { design, lost } = restoreDesign(priceList, 'standard', wanted);
    return [design.choices[0].count, lost.length];
  };
  expect([restored('gone', 0), restored('gone', 2), restored('fine', 5)]).toEqual([
    [0, 0],
    [2, 1],
    [2, 1],
  ]);
});

test('pins tell the count, and fewer pieces give up a blank pin before a placed one', () => {
  const { after } = bathroom({ maxCount: 9, marks: true });
  const blank = { at: null, note: '' };
  const pins = [blank, { at: { x: 0.123456, y: 7 }, note: 'high\nup' }];
  const tidy = { at: { x: 0.1235, y: 1 }, note: 'high up' };
  expect(after({ pins }).choices[0]).toMatchObject({ count: 2, pins: [blank, tidy] });
  expect(after({ pins }, { count: 1 }).choices[0].pins).toEqual([tidy]);
  expect(after({ pins }, { count: 3 }).choices[0].pins).toEqual([blank, tidy, blank]);
});

test('the most pins that a design may hold, with the longest notes, fit in a link', () => {
  const { after, priceList } = bathroom({ maxCount: 999, marks: true });
  const pins = Array.from({ length: MAX_PINS + 1 }, (_, n) => ({
    at: { x: n / 1000, y: 0.5 },
    note: String.fromCodePoint(0x4e00 + n).repeat(60),
  }));
  expect(choose(priceList, after(), { ...SLOT, pins }).refusal).toEqual({
    reason: 'too-many-pins',
  });
  const design = after({ pins: pins.slice(1) });
  expect(decodeDesign(encodeChoices(design))).toEqual(design);
});

test('credits round half away from zero, and quantities stay exact', () => {
  expect([percentOf(-1, '50'), percentOf(-1, '49.99'), percentOf(-1005, '10')]).toEqual([
    -1, 0, -101,
  ]);
  const products = [
    timesCount('0.1', 3),
    timesCount('2.5', 4),
    timesCount('100', 1),
    timesCount('0.05', 0),
  ];
  expect(products).toEqual(['0.3', '10', '100', '0']);
});
