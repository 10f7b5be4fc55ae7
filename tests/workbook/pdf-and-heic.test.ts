import { readFileSync } from 'node:fs';
import { degrees, PDFHexString } from 'pdf-lib';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { checkPicture } from '../../src/workbook/files/check-picture';
import { LIMITS } from '../../src/workbook/limits';
import { readWorkbookBytes, type Workbook } from '../../src/workbook/read-workbook';
import { filesByPath, writeWorkbook } from '../../src/workbook/write-workbook';
import { Draft } from './fixtures/draft';
import { pdfOf, PLANS } from './fixtures/pdf';
import { catalogueOf, expectProblem, problemsOf, readDraft } from './fixtures/reading';
import { xlsxOf } from './fixtures/xlsx';

/** Each is 128 × 64 pixels, red on the left and blue on the right, and made with `heif-enc`. */
const heic = (name: string) => readFileSync(new URL(`fixtures/heic/${name}.heic`, import.meta.url));
const [RED, BLUE] = [
  [200, 60, 40],
  [40, 80, 180],
];
const FRAME = '0.5 w 10 10 580 380 re S 450 10 140 40 re S 470 25 100 5 re f';
const withPlan = (plan: string) => new Draft().set('layouts', 2, { plan });

function patched(file: Buffer, at: string, bytes: number[] | string, offset = 0) {
  const copy = Buffer.from(file);
  copy.set(Buffer.from(bytes as string, 'latin1'), file.indexOf(at) + offset);
  return copy;
}

test('a page and a HEIC photo read the same again, from a download and from a lone .xlsx', async () => {
  const draft = withPlan('plaanid.pdf#page=2').set('materials', 2, { swatch: 'oak.heic' });
  const result = await readDraft(draft, { 'Plaanid.pdf': PLANS, 'oak.heic': heic('turned') });
  const catalogue = catalogueOf(result);
  const workbook = result as Workbook;
  const { width, height } = await sharp(workbook.files.get(catalogue.layouts[0].plan)).metadata();
  // The walls are 342 × 295 of the sheet's 827 × 585, and its frame is left out.
  expect(width / height).toBeCloseTo(1.15, 1);
  expect(width).toBeGreaterThan(2500);

  const download = await writeWorkbook(workbook);
  expect(catalogueOf(await readWorkbookBytes(download.bytes, download.name))).toEqual(catalogue);
  const lone = await readWorkbookBytes(xlsxOf(draft), 'a.xlsx', await filesByPath(workbook));
  expect(catalogueOf(lone)).toEqual(catalogue);
});

test.each([
  ['white margins', '100 100 200 100 re f', 2],
  ['a frame with a title block', `${FRAME} 100 100 200 200 re f`, 1],
  [
    'no frame that a line joins to the drawing',
    `${FRAME} 200 150 200 100 re f 10 200 300 1 re f`,
    1.5,
  ],
  [
    'nothing that a grid line crosses',
    `${FRAME} 4 w 60 80 480 260 re S 250 150 130 100 re f 0.3 w 130 10 m 130 390 l S`,
    1.5,
  ],
  [
    'no second drawing',
    `${FRAME} 170 10 m 170 390 l S 4 w 280 80 260 260 re S 25 80 130 260 re S`,
    1.5,
  ],
  ['no balcony at the frame', `${FRAME} 4 w 280 80 260 260 re S 10 120 130 150 re S`, 1.5],
  [
    'no thin walls',
    '0.7 w 45 30 510 340 re S 53 38 494 324 re S 160 38 m 160 362 l S 230 130 110 110 re S',
    1.5,
  ],
  ['no wall around a room', '8 w 14 14 572 372 re S 200 100 200 200 re f', 1.5],
])('trimming takes %s', async (_, operators, shape) => {
  const picture = await checkPicture('a.pdf', await pdfOf([operators]));
  expect(Math.abs(picture.shape / shape - 1)).toBeLessThan(0.06);
});

test('a page that is turned is shown as a viewer would', async () => {
  const pdf = await pdfOf(['100 100 200 100 re f'], (one) =>
    one.getPage(0).setRotation(degrees(90)),
  );
  expect((await checkPicture('a.pdf', pdf)).shape).toBeCloseTo(0.5, 1);
});

const locked = await pdfOf(['0 0 9 9 re f'], ({ context }) => {
  const key = PDFHexString.of('ab'.repeat(32));
  context.trailerInfo.Encrypt = context.obj({
    Filter: 'Standard',
    V: 1,
    R: 2,
    P: -4,
    O: key,
    U: key,
  });
});

test.each([
  ['a.pdf', PLANS, 'must name a page from 1 to 4, like "a.pdf#page=4".'],
  ['a.pdf#page=5', PLANS, 'must name a page from 1 to 4, like "a.pdf#page=4".'],
  ['a.pdf#page=2-3', PLANS, 'must name a page from 1 to 4'],
  ['a.pdf#page=1', PLANS.subarray(0, 300), 'not a readable PDF'],
  ['a.pdf#page=1', heic('turned'), 'not a readable PDF'],
  ['a.pdf', locked, 'has a password'],
  ['a.pdf', await pdfOf(['']), 'blank'],
  ['a.heic', heic('turned').subarray(0, -300), 'damaged or cut short'],
  [
    'a.heic',
    patched(heic('turned'), 'ispe', [0, 0, 32, 0, 0, 0, 32, 0], 8),
    'limit is 50 megapixels',
  ],
])('%s is refused with its cause, case %#', async (path, bytes, cause) => {
  const result = await readDraft(withPlan(path), { [path.split('#')[0]]: bytes });
  expectProblem(result, 'layouts, row 2, column plan', cause);
});

test('a page that would draw for hours is stopped, and the next file is read', async () => {
  const endless = await pdfOf([`/Pale gs ${'0 0 m 600 0 l 300 400 l f '.repeat(500_000)}`]);
  const draft = withPlan('a.pdf').set('layouts', 2, { kitchen_plan: 'a.pdf#page=1' });
  const { decodingSeconds } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { decodingSeconds }));
  Object.assign(LIMITS, { decodingSeconds: 3 });
  expect(problemsOf(await readDraft(draft, { 'a.pdf': endless }))).toEqual([
    expect.stringContaining('"a.pdf" takes more than 3 seconds'),
  ]);
  Object.assign(LIMITS, { decodingSeconds });
  expect((await checkPicture('b.pdf', await pdfOf(['0 0 99 99 re f']))).shape).toBeCloseTo(1, 1);
});

test.each([
  [{ pdfMemoryBytes: 1 }, 'column plan', 'needs too much memory'],
  [{ picturesSeconds: 0.01 }, 'column kitchen_plan', 'took more than 0.01 seconds'],
])('past the limit %j a workbook is refused', async (limit, column, cause) => {
  const usual = { ...LIMITS };
  onTestFinished(() => void Object.assign(LIMITS, usual));
  Object.assign(LIMITS, limit);
  const draft = withPlan('a.pdf#page=1').set('layouts', 2, { kitchen_plan: 'a.pdf#page=2' });
  const problems = problemsOf(await readDraft(draft, { 'a.pdf': PLANS }));
  expect(problems[0]).toMatch(new RegExp(`${column}: .*${cause}`));
});

test.each([
  ['a P3 profile', heic('p3-profile'), 2],
  ['P3 by its number', patched(heic('p3-profile'), 'colrprof', 'nclx\0\x0c\0\x0d\0\x06\x80', 4), 2],
  ['a turn in EXIF alone', heic('turned'), 0.5],
  // As a phone writes it. The box takes the place of one that nothing needs.
  ['a turn in its own box and in EXIF', patched(heic('turned'), 'pixi', 'irot\x03'), 0.5],
])('a HEIC photo with %s has the right colours and is upright', async (_, bytes, shape) => {
  const picture = await checkPicture('a.heic', bytes);
  expect(picture.shape).toBe(shape);
  const read = [...picture.preview.subarray(0, 3), ...picture.preview.subarray(-4, -1)];
  const errors = [...RED, ...BLUE].map((level, at) => Math.abs(level - read[at]));
  expect(Math.max(...errors)).toBeLessThan(6);
});
