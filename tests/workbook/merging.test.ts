import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogueOf as fromRows, rowsOf } from '../../src/workbook/merging/as-rows';
import type { Rows } from '../../src/workbook/merging/cells';
import { findingsBrought, withoutRowNumbers } from '../../src/workbook/merging/check-rows';
import { mergeRows, type Side } from '../../src/workbook/merging/merge-rows';
import { applyPatch, patchBetween } from '../../src/workbook/merging/patch';
import { describeProblem, readWorkbook } from '../../src/workbook/read-workbook';
import { Draft } from './fixtures/draft';
import { catalogueOf, readDraft } from './fixtures/reading';

const SEEDED = { seed: 13, numRuns: 300 };

/** From `a=1 b`, which is two materials of which one has a price. */
const materials = (text: string): Rows => ({
  materials: (text.match(/\S+/g) ?? []).map((word) => {
    const [material, unit_price] = word.split('=');
    return { material, ...(unit_price && { unit_price }) };
  }),
});

function merged(base: string, sent: string, today: string, side: Side = 'today') {
  const asked: string[] = [];
  const sides = { base: materials(base), sent: materials(sent), today: materials(today) };
  const rows = mergeRows(sides, ({ kind }) => (asked.push(kind), side));
  const words = rows.materials?.map((row) => Object.values(row).join('='));
  return [words?.join(' '), ...asked].join(', ');
}

test.each([
  ['a=1 b=1', 'a=2 b=1', 'a=1 b=3', 'a=2 b=3', 'a=2 b=3'],
  ['a=1', 'a=2', 'a=2', 'a=2', 'a=2'],
  ['a=1', 'a=2', 'a=3', 'a=3, cell', 'a=2, cell'],
  ['a=1', 'a', 'a=3', 'a=3, cell', 'a, cell'],
  ['', 'a=1', 'a=2', 'a=2, cell', 'a=1, cell'],
  ['a b', 'b', 'a b c', 'b c', 'b c'],
  ['a b', 'a b', 'b', 'b', 'b'],
  ['a=1 b', 'b', 'a=2 b', 'a=2 b, row', 'b, row'],
  ['a=1 b', 'a=2 b', 'b', 'b, row', 'a=2 b, row'],
  ['a=1 a=2', 'a=1 a=3', 'a=9 a=1 a=2', 'a=9 a=1 a=2, alike', 'a=1 a=3, alike'],
  ['a b c', 'x a b y c', 'c b a z', 'x c b y a z', 'x c b y a z'],
  ['a b c', 'c a b', 'a z b c', 'c a z b', 'c a z b'],
  ['a b c', 'c a b', 'b a c', 'b a c, order', 'c a b, order'],
])('from "%s", sending "%s" onto "%s"', (base, sent, today, ifKept, ifTaken) => {
  expect([merged(base, sent, today), merged(base, sent, today, 'sent')]).toEqual([ifKept, ifTaken]);
});

test("a swatch's cut-out goes with the swatch that stands", () => {
  const side = (swatch: string): Rows => ({
    materials: [{ material: 'a', swatch, '(cutout)': `of ${swatch}` }],
  });
  const sides = { base: side('old'), sent: side('sent'), today: side('today') };
  for (const answer of ['sent', 'today'] as const) {
    expect(mergeRows(sides, () => answer)).toEqual(side(answer));
  }
});

/** Rules, since they may share their codes. */
const rules = fc
  .array(
    fc.record(
      {
        if_group: fc.constantFrom('a', 'b', 'c', 'd'),
        then_materials: fc.subarray(['x', 'y'], { minLength: 1 }),
      },
      { requiredKeys: ['if_group'], noNullPrototype: true },
    ),
    { maxLength: 6 },
  )
  .map((rows): Rows => ({ rules: rows }));

test('a stored patch leads from any rows to any others', () => {
  fc.assert(
    fc.property(rules, rules, (from, to) => {
      const stored = JSON.parse(JSON.stringify(patchBetween(from, to)));
      expect(applyPatch(from, stored)).toEqual(to);
    }),
    SEEDED,
  );
});

test('where only one side has changed anything, that side stands and nothing is asked', () => {
  const never = () => expect.unreachable();
  fc.assert(
    fc.property(rules, rules, (base, changed) => {
      expect(mergeRows({ base, sent: base, today: changed }, never)).toEqual(changed);
      expect(mergeRows({ base, sent: changed, today: base }, never)).toEqual(changed);
    }),
    SEEDED,
  );
});

test.each(['tests/samples/kalda', 'tests/samples/sadama', 'demo/workbook'])(
  'the rows of %s give the very catalogue back',
  async (path) => {
    const catalogue = catalogueOf(await readWorkbook(path));
    const stored = JSON.parse(JSON.stringify(rowsOf(catalogue)));
    expect(fromRows(stored)).toEqual(catalogue);
    expect(findingsBrought({}, stored).problems).toEqual([]);
  },
);

test('a change is refused for the problems that it brings, and for no others', async () => {
  const sound = rowsOf(catalogueOf(await readDraft(new Draft())));
  const without = (rows: Rows, code: string): Rows => ({
    ...rows,
    materials: rows.materials?.filter(({ material }) => material !== code),
  });
  const before = without(sound, 'G1');
  expect(
    withoutRowNumbers(findingsBrought(before, without(before, 'D1')).problems).map(describeProblem),
  ).toEqual([expect.stringMatching(/^options, column material \(door\/D1\): .*"D1"/)]);
});
