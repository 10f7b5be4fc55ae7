import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fitPicture, type Purpose } from '../../src/scenes/renditions';
import { areaOf, line, pdfOf, plain, shareOf, sheetOf, type Page, type Rgb } from './sheets';

// Colours that CMYK can hold too.
const RED: Rgb = [200, 40, 40];
const BLUE: Rgb = [70, 110, 160];

/** The room's picture stands at the right edge, level with the room's title. */
function halvesOfPicture(page: Page) {
  const area = { y: areaOf(page, 'ROOM 1').y + 10, width: 100, height: 150 };
  return { left: { ...area, x: 240 }, right: { ...area, x: 430 } };
}

function withLayers(layers: string[]) {
  return sheetOf([line()], { rooms: [{ code: 'living', name: {}, numbers: ['1'], layers }] });
}

/** As an import prepares a workbook's picture. */
async function baked(source: Buffer | Promise<Buffer>, purpose: Purpose) {
  return (await fitPicture(await source, purpose)).phone;
}

const svg = (content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="80" height="50">${content}</svg>`);

const BLUE_LEFT_HALF = svg(`<rect width="40" height="50" fill="rgb(${BLUE})"/>`);
const blueAndRed = () =>
  plain(`rgb(${RED})`)
    .composite([{ input: BLUE_LEFT_HALF }])
    .png()
    .toBuffer();

test.each<[string, () => Promise<Buffer[]>]>([
  [
    'layers stacked in order',
    async () => [await plain(`rgb(${RED})`).png().toBuffer(), BLUE_LEFT_HALF],
  ],
  [
    'a WebP',
    async () => [
      await sharp(await blueAndRed())
        .webp()
        .toBuffer(),
    ],
  ],
  [
    'a CMYK photo',
    async () => [
      await sharp(await blueAndRed())
        .withIccProfile('cmyk')
        .jpeg()
        .toBuffer(),
    ],
  ],
  [
    'a photo that its camera turned',
    async () => [
      await sharp(await blueAndRed())
        .rotate(-90)
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer(),
    ],
  ],
])('a room shows %s upright and true in colour', async (_, sources) => {
  const layers = await Promise.all((await sources()).map((source) => baked(source, 'room')));
  const pictures = Object.fromEntries(layers.entries());
  const page = (await pdfOf(withLayers(Object.keys(pictures)), {}, pictures)).pages[0] as Page;
  const { left, right } = halvesOfPicture(page);
  expect(await shareOf(page, BLUE, left)).toBe(1);
  expect(await shareOf(page, RED, right)).toBe(1);
});

test('a see-through SVG logo lies on white, and a line has its swatch or its colour', async () => {
  const sheet = sheetOf([line({ swatch: 'oak' }), line({ swatch: 'gone', color: '#c82828' })]);
  sheet.company.logo = 'logo';
  const pictures = {
    logo: await baked(BLUE_LEFT_HALF, 'logo'),
    oak: await plain(`rgb(${BLUE})`).webp().toBuffer(),
  };
  const page = (await pdfOf(sheet, {}, pictures)).pages[0] as Page;
  const inLogo = { y: 44, width: 16, height: 26 };
  expect(await shareOf(page, BLUE, { ...inLogo, x: 60 })).toBe(1);
  expect(await shareOf(page, [255, 255, 255], { ...inLogo, x: 90 })).toBe(1);
  const [first, second] = page.pieces
    .filter(({ text }) => text === 'Oak, wide plank')
    .map(({ y }) => ({ x: 60, y, width: 28, height: 20 }));
  expect([await shareOf(page, BLUE, first), await shareOf(page, RED, second)]).toEqual([1, 1]);
});

test('plans and symbols are drawn, and a missing picture has a placeholder', async () => {
  const symbol = { name: { en: 'Sofa' }, svg: BLUE_LEFT_HALF.toString() };
  const sheet = {
    ...withLayers(['gone']),
    plans: ['red', 'gone'].map((picture) => ({ kind: 'wardrobe' as const, picture })),
    legends: [{ set: 'bedrooms', name: { en: 'Bedrooms' }, items: [symbol] }],
  };
  const pdf = await pdfOf(sheet, {}, { red: await plain(`rgb(${RED})`).webp().toBuffer() });
  expect(pdf.text).toMatch(/No picture available.*Wardrobe 1.*Wardrobe 2 No picture available/);
  const pageWith = (text: string) => pdf.pages.find((page) => page.text.includes(text)) as Page;
  expect(await shareOf(pageWith('Wardrobe 1'), RED)).toBeGreaterThan(0.2);
  const { y } = areaOf(pageWith('Sofa'), 'Sofa');
  expect(await shareOf(pageWith('Sofa'), BLUE, { x: 58, y, width: 5, height: 5 })).toBe(1);
});

test('pins are on the electrical plan, where they were put, numbered as in their lines', async () => {
  const pin = (x: number, y: number, note = '') => ({ at: { x, y }, note });
  const lines = [
    line({ group: 'sockets', count: 2, pins: [pin(0.25, 0.2, '110 cm'), { at: null, note: '' }] }),
    line({ group: 'lights', count: 1, pins: [pin(0.75, 0.8)] }),
  ];
  const plans = [
    { kind: 'apartment', picture: 'blue' },
    { kind: 'electrical', picture: 'red' },
  ] as const;
  const pictures = {
    blue: await baked(svg(`<rect width="80" height="50" fill="rgb(${BLUE})"/>`), 'plan'),
    red: await baked(svg(`<rect width="80" height="50" fill="rgb(${RED})"/>`), 'plan'),
  };
  const pdf = await pdfOf(sheetOf(lines, { plans: [...plans] }), {}, pictures);
  expect(pdf.text).toMatch(
    /No. 1 on the plan: 110 cm No. 2, place to be agreed.*No. 3 on the plan/,
  );

  const page = pdf.pages.find(({ text }) => text.includes('Electrical plan'));
  const top = areaOf(page, 'Electrical plan').y + 27;
  const spots = ['1', '2', '3'].map((number) => {
    const piece = page.pieces.find(({ text, y }) => text === number && y > top && y < top + 310);
    return piece && [(piece.x + 2 - 56) / 497, (piece.y + 3 - top) / 310];
  });
  const near = (...shares: number[]) => shares.map((share) => expect.closeTo(share, 1));
  expect(spots).toEqual([near(0.25, 0.2), undefined, near(0.75, 0.8)]);
});
