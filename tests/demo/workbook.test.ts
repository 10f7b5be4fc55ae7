import { readdir, readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { LAYOUT_FACTS } from '../../demo/site/apartments/load-apartments';
import { applyStep, requireCode } from '../../src/cli/quote-choices';
import { buildPriceList } from '../../src/domain/catalogue/build-price-list';
import { startDesign } from '../../src/domain/design/choose';
import { findSlot, type SlotAddress } from '../../src/domain/design/design';
import { quote } from '../../src/domain/design/quote';
import { makeTileable } from '../../src/scenes/swatch/make-tileable';
import { decodeTile } from '../../src/scenes/swatch/tile';
import { describeProblem, readWorkbook } from '../../src/workbook/read-workbook';

interface SampleQuote {
  layout: string;
  package: string;
  choose: string[];
  expected: { lines: SlotAddress[] };
}

const workbook = await readWorkbook('demo/workbook');
if (!workbook.ok) throw new Error(workbook.problems.map(describeProblem).join('\n'));
const { catalogue, files, warnings } = workbook;

async function rowsOf(file: string): Promise<Record<string, string>[]> {
  const text = await readFile(file, 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

describe("the demo's workbook", async () => {
  const sheets = await readdir('tests/samples/kalda');

  test.each(sheets)('only adds to the sample’s %s', async (sheet) => {
    const sample = await rowsOf(`tests/samples/kalda/${sheet}`);
    const demo = await rowsOf(`demo/workbook/${sheet}`);
    // The demo's studios may have a second planning variant.
    const added = demo.map((row) => ({ ...row, layouts: row.layouts?.replace('|1B', '') }));
    // It pictures more than the sample does, as the next test shows.
    const kept = sample.map(({ scene, surface, ...row }) => (surface ? { ...row, surface } : row));
    expect(added).toEqual(expect.arrayContaining(kept.map((row) => expect.objectContaining(row))));
  });

  test('pictures each room as it is built, with its taps, handles and skirting', () => {
    const scenesOf = (code: string) =>
      requireCode('layout', code, catalogue.layouts).rooms.map(({ scene }) => scene);
    expect(['1A', '2A', '3B'].map(scenesOf)).toEqual([
      ['kitchen-compact', 'shower-room', 'hallway'],
      ['kitchen-living', 'bedroom', 'shower-room', 'hallway'],
      ['kitchen-living', 'bedroom', 'bathroom', 'wc', 'hallway'],
    ]);
    for (const code of ['taps', 'handles', 'skirting'])
      expect(requireCode('group', code, catalogue.groups).surface).toBe(code);
  });

  test('prices every sample design to the cent', async () => {
    const text = await readFile('tests/samples/kalda-quotes.json', 'utf8');
    const samples = JSON.parse(text) as SampleQuote[];
    expect(samples.length).toBeGreaterThan(0);
    for (const sample of samples) {
      const layout = requireCode('layout', sample.layout, catalogue.layouts);
      const priceList = buildPriceList(catalogue, layout);
      const design = sample.choose.reduce(
        (before, written) => applyStep(layout, priceList, before, { sets: 'material', written }),
        startDesign(priceList, sample.package),
      );
      const { lines, total_cents } = quote(priceList, design);
      const sampled = lines.filter((line) => findSlot(sample.expected.lines, line));
      expect({ lines: sampled, total_cents }).toMatchObject(sample.expected);
    }
  });

  test('charges for the wall of the planning variant that has one', () => {
    const totalOf = (code: string): number => {
      const priceList = buildPriceList(catalogue, requireCode('layout', code, catalogue.layouts));
      return quote(priceList, startDesign(priceList, 'standard')).total_cents;
    };
    // 92 × 5.8 × 1.24
    expect([totalOf('1A'), totalOf('1B')]).toEqual([0, 66_166]);
  });

  test('draws no warning that the sample does not', async () => {
    const sample = await readWorkbook('tests/samples/kalda');
    expect(warnings.map(describeProblem)).toEqual(sample.warnings.map(describeProblem));
  });

  test('describes everything in all its languages', () => {
    const { groups, materials, packages, project, company } = catalogue;
    const texts = [...groups, ...materials, ...packages].map(({ description }) => description);
    for (const text of [...texts, project.pdfFooter]) {
      expect(Object.keys(text).sort()).toEqual(company.locales.toSorted());
    }
  });

  test('has swatches that need no mending', async () => {
    for (const { code, swatch, swatchWidth, laying } of catalogue.materials) {
      const bytes = swatch && files.get(swatch);
      // One piece is laid with joints, so its edges need not meet.
      if (!bytes || laying) continue;
      const tile = await decodeTile(bytes, swatchWidth);
      expect(makeTileable(tile) === tile, code).toBe(true);
    }
  });

  test('has the floor areas that the marketing site states', () => {
    for (const { code, slots } of catalogue.layouts) {
      const floors = slots.filter(({ group }) => group === 'floor' || group === 'floor-tile');
      const area = floors.reduce((sum, { quantity }) => sum + Number(quantity), 0);
      expect(LAYOUT_FACTS[code]?.area).toBeCloseTo(area);
    }
  });
});
