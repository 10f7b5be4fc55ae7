import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openBinder } from '../../src/documents/cards/binder';
import type { CardLine, PrintedCard } from '../../src/documents/cards/room-card';
import { readPdf } from '../support/pdf';
import { misplacedText } from './sheets';

const de = (text: string) => ({ de: text });

const line = (fields: Partial<CardLine> = {}): CardLine => ({
  ...{ group: 'floor', groupName: de('Boden'), material: 'FL-1', name: de('Eiche, Landhausdiele') },
  ...{ finishing: de('Gebürstet und geölt'), manufacturer: 'Saarepuu', productCode: 'SP-1190-N' },
  ...{ count: 1, quantity: '27.35', unit: 'm²', color: '#c9a573', swatch: null, special: null },
  ...{ isProvisional: false, pins: [], ...fields },
});

const cardOf = (rooms: CardLine[][], fields: Partial<PrintedCard> = {}): PrintedCard => ({
  ...{ building: 'A', number: '12', layout: { code: '3A', name: de('3-Zimmer-Wohnung') } },
  ...{ orderId: 17, revision: { number: 3, date: '2031-03-04' }, plan: 'plan' },
  url: 'https://designer.example/card/0123456789abcdef0123',
  rooms: rooms.map((lines, at) => ({
    code: `r${at}`,
    name: de(`Zimmer ${at + 1}`),
    numbers: [],
    lines,
  })),
  ...fields,
});

async function print(cards: PrintedCard[], name = 'Kalda') {
  const head = {
    company: name,
    project: name,
    stage: de(name),
    locale: 'de' as const,
    printedOn: '2031-03-05',
  };
  const plan = await sharp({ create: { width: 400, height: 360, channels: 3, background: '#0f0' } })
    .jpeg()
    .toBuffer();
  const binder = await openBinder(head);
  for (const [at, card] of cards.entries())
    await binder.add([card], async () => (at === 0 ? plan : undefined));
  const bytes = await binder.save();
  if (process.env.LOOK)
    await writeFile(`${process.env.LOOK}-${name.length}-${cards.length}.pdf`, bytes);
  return readPdf(bytes);
}

const standard = { name: de('Eiche, Schiffsboden'), count: 1 };
const pins = [{ room: 'r0', group: 'floor', number: 1, at: { x: 0.5, y: 0.5 }, note: '' }];

test('six rooms full of upgrades fit two pages with their plan, and each card begins its own', async () => {
  const room = [...Array(5).fill(line({ standard })), line({ isProvisional: true }), line()];
  const large = cardOf([[line({ pins })], ...Array(6).fill(room)]);
  const { pages } = await print([large, cardOf([[line()]], { number: '13' })]);
  expect(pages.map(({ text }) => /A-\d+.*Fassung 3.* (\d\/\d)$/.exec(text)?.[1])).toEqual([
    '1/2',
    '2/2',
    '1/1',
  ]);
  for (const [page, y] of [
    [pages[1], 770],
    [pages[2], 400],
  ] as const) {
    const [[red, green]] = await page.pixels({ x: 280, y, width: 1, height: 1 });
    expect(green - red).toBeGreaterThan(200);
  }
});

test('the marks are black on white, so a copier keeps them', async () => {
  const named = (name: string, fields: Partial<CardLine>) => line({ name: de(name), ...fields });
  const lines = [
    named('Same', {}),
    named('Other', { standard }),
    named('Back', { before: standard }),
  ];
  const [page] = (await print([cardOf([lines])])).pages;
  async function blackShare(name: string) {
    const { y } = page.pieces.find(({ text }) => text === name) as { y: number };
    const pixels = await page.pixels({ x: 56, y, width: 14, height: 20 });
    return pixels.filter((pixel) => Math.max(...pixel) < 40).length / pixels.length;
  }
  expect(await blackShare('Same')).toBe(0);
  expect(await blackShare('Other')).toBeGreaterThan(0.8);
  expect(await blackShare('Back')).toBeGreaterThan(0.03);
  expect(await blackShare('Back')).toBeLessThan(0.3);
});

test('the longest German names stay within their columns', async () => {
  const long =
    'Fußbodenheizungsraumtemperaturregelung mit Anwesenheitserkennung und Fensterkontakt';
  const held = { name: de(long), count: 12 };
  const full = line({
    ...{ groupName: de('Sanitärinstallationsvorbereitungen'), name: de(long), finishing: de(long) },
    ...{
      manufacturer: 'Württembergische Metallwarenmanufaktur',
      productCode: 'WMM-2031-0004-7788-ANTHRAZIT',
    },
    ...{ quantity: '1234.567', standard: held, before: held, isProvisional: true, pins },
  });
  const place = {
    building: 'Hinterhaus Süd',
    number: 'Dachgeschosswohnung 112',
    floor: 'Dachgeschoss',
  };
  const rooms = [
    [full, line({ count: 0, standard })],
    [line({ special: { description: de(long), files: ['Plan.pdf'] } })],
  ];
  const name =
    'Elektroinstallations- und Heizungsarbeiten im Wohnquartier am Donaudampfschifffahrtshafen';
  const pdf = await print(
    [cardOf(rooms, place), cardOf(Array(3).fill(Array(4).fill({ ...full, pins: [] })), place)],
    name,
  );
  expect(misplacedText(pdf)).toEqual([]);
  expect(pdf.text).toContain('Nicht einbauen');
  expect(pdf.text).not.toContain('Plan.pdf');
});
