import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createComparing, likeliestRival } from '../../src/designer/compare/comparing';
import { differencesOf } from '../../src/designer/compare/differences';
import { fitsNarrowing, hueOf, narrowingsOf } from '../../src/designer/design/option-filter';
import { totalOf } from '../../src/designer/design/totals';
import { readSum, upgradesOf } from '../../src/designer/packages/budgeting';
import { createPackages } from '../../src/designer/packages/packages';
import { summaryOf } from '../../src/designer/packages/summary';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { findSlot } from '../../src/domain/design/design';
import { afterTap } from '../../src/domain/design/option-prices';
import { sumCents } from '../../src/domain/money';
import { openTestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';
import { loggedIn } from './people';

const kalda = useKalda();
const sadama = useKalda(() => openTestServer());

async function openSadama() {
  const { company, project, apartments } = (await sadama.server.import(new Draft('sadama')))
    .catalogue;
  const { building, number } = apartments[0];
  const place = { companyOrigin: company.origins[0], project: project.code, building };
  return sadama.open('/', { ...place, apartment: number });
}

const withWc = () =>
  new Draft('kalda').rows('apartments').find((row) => row[0] === 'A' && row[2].startsWith('3A'))[1];

/** The work after some taps on any options and counts. */
const afterAnyTaps = (work) => {
  const { priceList } = work.layout;
  const tap = fc.tuple(fc.constantFrom(...priceList.slots), fc.nat(), fc.option(fc.nat(3)));
  return fc.array(tap, { maxLength: 30, size: 'max' }).map((taps) => ({
    ...work,
    design: taps.reduce((design, [{ room, group }, pick, count]) => {
      const { options } = priceList.groups.find(({ code }) => code === group);
      const { material } = options[pick % options.length];
      return afterTap(priceList, design, { room, group, material, count: count ?? undefined });
    }, work.design),
  }));
};

describe('a budget', () => {
  test.each([
    ['5000', 500_000],
    [' 5 000 € ', 500_000],
    ['5.000', 500_000],
    ['5,000', 500_000],
    ['5.000,-', 500_000],
    ['4.999,5', 499_950],
    ['4,999.05 EUR', 499_905],
    ['0', 0],
    ['', undefined],
    ['-5', undefined],
    ['5k', undefined],
    ['1.2.3', undefined],
    ['12345678901234567', undefined],
  ])('of "%s" is %s cents', (text, cents) => expect(readSum(text)).toBe(cents));

  test('outlasts a reload, is in no link, and goes with a logout', async () => {
    const { stored } = await loggedIn(kalda.server, 'saver@example.com');
    const first = await kalda.open('/', {}, '', stored);
    (await first.loadAccount()).part(({ budget }) => budget.set(123_400));
    first.choose('living/wall=17');
    expect(first.route() + formatSharedRoute(first.state())).not.toContain('1234');

    const second = await kalda.open('/', {}, '', stored);
    expect(second.$budget.get()).toBe(123_400);
    expect((await kalda.open('/', { apartment: '2' }, '', stored)).$budget.get()).toBeUndefined();
    await second.rest();
    (await second.loadAccount()).part(({ ownership }) => ownership.logOut());
    expect([second.$budget.get(), [...stored.values()].join().includes('123400')]).toEqual([
      undefined,
      false,
    ]);
  });

  test('lists the dearest upgrade first, which goes back with all that it forced', async () => {
    const designer = await kalda.open();
    designer.choose('living/wall=17');
    const painted = totalOf(designer.state().work);
    designer.choose('living/floor=FL-004');
    const { design } = designer.state().work;
    const [floor, wall, ...rest] = upgradesOf(designer.state().work);
    expect([floor.savedCents, wall.savedCents, rest]).toEqual([234_878, painted, []]);
    expect(floor.alongWith.map(({ group }) => group)).toEqual(['skirting']);

    const undo = designer.choosing.chooseAll(floor.wayBack);
    expect([designer.held('living/skirting'), totalOf(designer.state().work)]).toEqual([
      'SK-01',
      painted,
    ]);
    undo();
    expect(designer.state().work.design).toEqual(design);
  });

  test("takes back one room's special taps without touching the other rooms'", async () => {
    const designer = await kalda.open('/', { apartment: withWc() });
    designer.choose('wc/taps=TP-B');
    const { work } = designer.state();
    const slot = { room: 'bathroom', group: 'taps' };
    const special = { id: 1, cents: 200_000 };
    const design = afterTap(work.layout.priceList, work.design, { ...slot, special });
    const specials = [{ ...slot, ...special, label: { en: 'Gold' }, description: {}, files: [] }];
    const [first] = upgradesOf({ ...work, design, saved: { specials } });
    expect(first.wayBack).toEqual([{ ...slot, material: 'TP-B', count: 1 }]);
    expect(first.savedCents).toBe(totalOf({ ...work, design }) - totalOf(work));
  });

  test('whatever was chosen, each way back saves what it says', async () => {
    const { work } = (await openSadama()).state();
    let seen = 0;
    fc.assert(
      fc.property(afterAnyTaps(work), (chosen) => {
        for (const { wayBack, savedCents } of upgradesOf(chosen)) {
          const design = wayBack.reduce(
            (held, wish) => afterTap(work.layout.priceList, held, wish),
            chosen.design,
          );
          expect(totalOf(chosen) - totalOf({ ...chosen, design })).toBe(savedCents);
          const dropped = chosen.design.choices.filter(({ count }) => count === 0);
          expect(wayBack.filter((wish) => findSlot(dropped, wish))).toEqual([]);
          seen++;
        }
      }),
      { seed: 19, numRuns: 40 },
    );
    expect(seen).toBeGreaterThan(100);
  });
});

describe('comparing', () => {
  const candidatesOf = async (designer) =>
    (await designer.loadAccount()).part(createComparing).candidates(designer.state().work);

  test('with the package lists what differs, and puts hidden works apart', async () => {
    const designer = await kalda.open();
    designer.choose('living/floor=FL-004');
    const candidates = await candidatesOf(designer);
    const sides = [likeliestRival(candidates), candidates[0]].map(({ work }) => summaryOf(work));
    const { rooms, otherCents, totalCents } = differencesOf(...sides);
    const lines = rooms.flatMap(({ lines }) => lines.map(({ slot, cents }) => [slot.group, cents]));
    expect(lines).toEqual([
      ['floor', 210_124],
      ['skirting', 9_662],
    ]);
    expect([otherCents, totalCents]).toEqual([15_092, 234_878]);
  });

  test("offers saved packages, and one's own unsaved design beside a partner's link", async () => {
    const partner = await kalda.open();
    partner.choose('living/wall=0231');
    const { stored } = await loggedIn(kalda.server, 'couple@example.com');
    const own = await kalda.open('/', {}, '', stored);
    await own.rest();
    own.choose('living/wall=17');
    await (await own.loadAccount()).part(createPackages).saving.saveAs('Light');
    await own.rest();
    own.choose('living/floor=FL-004');
    const total = totalOf(own.state().work);

    const linked = await kalda.open(formatSharedRoute(partner.state()), {}, '', stored);
    await linked.rest();
    const [open, draft, saved] = await candidatesOf(linked);
    expect([open.kind, draft.kind, saved.name]).toEqual(['open', 'draft', 'Light']);
    expect([totalOf(draft.work), totalOf(saved.work)]).toEqual([total, total - 234_878]);
  });

  test('of any two designs misses no slot that differs, and adds up', async () => {
    const { work } = (await openSadama()).state();
    fc.assert(
      fc.property(afterAnyTaps(work), afterAnyTaps(work), (one, other) => {
        const [first, second] = [summaryOf(one), summaryOf(other)];
        const { rooms, otherCents } = differencesOf(first, second);
        const listed = rooms.flatMap(({ lines }) => lines.map(({ slot }) => slot));
        const held = ({ material, count }) => count && `${count} ${material}`;
        expect(listed).toEqual(
          first.rooms.flatMap(({ code }) =>
            first.lines.filter(
              (line, at) =>
                line.room === code && !line.hidden && held(line) !== held(second.lines[at]),
            ),
          ),
        );
        const hidden = ({ lines }) =>
          sumCents(lines.flatMap((line) => (line.hidden ? line.cents : [])));
        expect(otherCents).toBe(hidden(second) - hidden(first));
      }),
      { seed: 19, numRuns: 40 },
    );
  });
});

describe('narrowing many options', () => {
  test.each(
    Object.entries({
      white: ['#ffffff', '#f0efeb', '#e2dfd9'],
      beige: ['#d3c6b0', '#dccdb4', '#c9a573'],
      grey: ['#98989a', '#46474a', '#c3c2be'],
      black: ['#222222', '#2a2b2d'],
      brown: ['#5d4030', '#a9684b'],
      yellow: ['#e2bd3a'],
      red: ['#b3261e', '#d9a5a0'],
      green: ['#5f8f7c', '#8b9887', '#a3ad9f'],
      blue: ['#34434f', '#a9b6bf', '#2c3f5c'],
    }),
  )('calls these %s: %j', (hue, colors) =>
    expect(new Set(colors.map(hueOf))).toEqual(new Set([hue])),
  );

  const options = Array.from({ length: 60 }, (_, at) => ({
    cents: at * 1_713,
    onRequest: at === 1,
    material: { code: `M${at}`, manufacturer: `Maker ${at % 3}`, color: at % 2 ? '#222222' : null },
  }));
  const pictures = new Map([['M0', '#2c3f5c']]);
  const fitting = (narrowing) =>
    options
      .filter((one) => fitsNarrowing(one, narrowing, pictures))
      .map(({ material }) => material.code);

  test('offers the makers, the colours and round prices that tell them apart', () => {
    expect(narrowingsOf(options, pictures)).toEqual({
      makers: ['Maker 0', 'Maker 1', 'Maker 2'],
      hues: ['black', 'blue'],
      prices: [0, 25_000, 45_000, 65_000, 85_000],
    });
  });

  test('takes all three at once, and never counts a price on request as cheap', () => {
    expect(fitting({ maker: 'Maker 1', hue: 'black', mostCents: 25_000 })).toEqual(['M7', 'M13']);
    expect(fitting({ hue: 'blue' })).toEqual(['M0']);
  });
});
