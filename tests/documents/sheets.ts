import sharp from 'sharp';
import type { PdfContent } from '../../src/documents/pdf/paper';
import { renderPdf } from '../../src/documents/pdf/render-pdf';
import { numberPins } from '../../src/domain/design/pin-numbers';
import { sumCents } from '../../src/domain/money';
import type { Sheet, SheetLine } from '../../src/domain/order/order';
import { markdownTree } from '../../src/server/files/markdown-tree';
import { printJpeg } from '../../src/server/files/print-jpeg';
import { readPdf, type Area, type Pdf } from '../support/pdf';

export type Page = Pdf['pages'][number];
export type Rgb = [number, number, number];

const WHOLE_PAGE = { x: 0, y: 0, width: 595, height: 841 };

export function line(fields: Partial<SheetLine> = {}): SheetLine {
  return {
    room: 'living',
    group: 'floor',
    groupName: { et: 'Põrand', en: 'Floor', de: 'Boden' },
    groupDescription: {},
    hidden: false,
    material: 'FL-002',
    name: { et: 'Tamm, lai laud', en: 'Oak, wide plank', de: 'Eiche', ru: 'Дубовая доска' },
    description: { en: 'Long boards with a fine finish.' },
    finishing: { en: 'Oiled' },
    manufacturer: 'Saarepuu',
    productCode: 'SP-1190-N',
    count: 1,
    pins: [],
    onRequest: false,
    isDropped: false,
    quantity: '27.9',
    unit: 'm²',
    cents: 123450,
    seller: 'Põrandakeskus',
    color: null,
    swatch: null,
    replaces: null,
    special: null,
    ...fields,
  };
}

export function sheetOf(lines: SheetLine[] = [line()], fields: Partial<Sheet> = {}): Sheet {
  return {
    company: {
      name: 'Põhjakodu',
      email: 'info@pohjakodu.example',
      web: 'https://pohjakodu.example',
      primaryColor: '#2f5d50',
      logo: null,
    },
    project: { code: 'kalda', name: 'Kalda', address: 'Kalda 12, Tallinn', footer: {} },
    apartment: { building: 'A', number: '4' },
    layout: { code: '2A', name: { en: 'Two rooms' } },
    packageName: { et: 'Our home' },
    includedPackageName: null,
    vat: '24',
    rooms: [{ code: 'living', name: { en: 'Living room' }, numbers: ['1'], layers: [] }],
    lines,
    totalCents: sumCents(lines.map(({ cents }) => cents)),
    plans: [],
    legends: [],
    ...fields,
  };
}

/** One confirmation of everything, unless `fields` say otherwise. */
export function confirmationOf(
  sheet: Sheet,
  terms = '# Terms\n\nThese bind us both.',
  fields: Partial<PdfContent['revision']> = {},
) {
  const buyer = { id: 1, name: 'Mari Maasikas', email: 'mari@example.com' };
  return {
    order: { id: 17, pins: numberPins(sheet.lines), hasOpenStages: false },
    revision: {
      ...{ number: 1, kind: 'confirmation', isFinal: true, stages: [], replaced: [], feeCents: 0 },
      ...{ buyer, buyers: [buyer], helper: null, orderTotalCents: sheet.totalCents },
      terms: markdownTree(terms),
      ...fields,
    },
  } as Partial<PdfContent>;
}

/** It is already the next day in Tallinn. A key that `pictures` lacks is a missing picture. */
export function bytesOf(
  sheet: Sheet,
  content: Partial<PdfContent> = {},
  pictures: Record<string, Buffer> = {},
) {
  return renderPdf(
    { sheet, locale: 'en', at: '2031-03-04T22:30:00Z', timezone: 'Europe/Tallinn', ...content },
    async (picture) => {
      const files = picture.keys.map((key) => pictures[key]);
      return files.every((file) => file !== undefined) ? printJpeg(picture, files) : undefined;
    },
  );
}

export async function pdfOf(...args: Parameters<typeof bytesOf>) {
  return readPdf(await bytesOf(...args));
}

export function plain(background: string, width = 80, height = 50) {
  return sharp({ create: { width, height, channels: 4, background } });
}

export function areaOf(page: Page, text: string): Area {
  const piece = page.pieces.find((candidate) => candidate.text.includes(text));
  if (!piece) throw new Error(`No "${text}" in: ${page.text}`);
  return piece;
}

/** The part of the area that is of this colour, give or take what JPEG changes. */
export async function shareOf(page: Page, color: Rgb, area: Area = WHOLE_PAGE) {
  const pixels = await page.pixels(area);
  const isNear = (pixel: Rgb) =>
    pixel.every((level, at) => Math.abs(level - (color[at] ?? 0)) < 24);
  return pixels.filter(isNear).length / pixels.length;
}

/** Text that is drawn over other text, or outside the margins. */
export function misplacedText({ pages }: Pdf) {
  const overlap = (a: Area, b: Area) =>
    a.x + 0.5 < b.x + b.width &&
    b.x + 0.5 < a.x + a.width &&
    a.y < b.y + b.height &&
    b.y < a.y + a.height;
  const isOutside = ({ x, y, width, height }: Area) =>
    x < 55 || x + width > 554 || y < 30 || y + height > 815;
  return pages.flatMap(({ pieces }) =>
    pieces.filter((a) => isOutside(a) || pieces.some((b) => a !== b && overlap(a, b))),
  );
}
