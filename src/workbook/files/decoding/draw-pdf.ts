import { PDFiumLibrary, type PDFiumDocument } from '@hyzyla/pdfium';
import { findDrawing, type Box, type Pixels } from './find-drawing';

/** The longer side of a whole page, when its drawing is looked for. */
const SURVEY_SIDE = 1200;
/** The drawing's longer side: as large as a plan is ever shown, if the page's pixels allow. */
const DRAWING_SIDE = 3000;
const PAGE_PIXELS = 32_000_000;
/** As a share of the drawing's longer side. */
const BORDER = 0.02;
const LONGEST_TEXT = 20_000;

export interface PdfTask {
  bytes: Uint8Array;
  /** From 1. Without it, the pages are only counted. */
  page?: number;
  isThumbnail?: boolean;
}

export type PdfResult =
  | { fault: 'pdf-password' | 'damaged-pdf' | 'blank-page' }
  | { pageCount: number; drawing?: Pixels & { text: string } };

export async function drawPdf({ bytes, page = 0, isThumbnail }: PdfTask): Promise<PdfResult> {
  const library = await PDFiumLibrary.init();
  try {
    const document = await library.loadDocument(bytes);
    const pageCount = document.getPageCount();
    if (page < 1 || page > pageCount) return { pageCount };
    const text = document
      .getPage(page - 1)
      .getText()
      .slice(0, LONGEST_TEXT);
    const pixels = await drawPage(document, page - 1, isThumbnail);
    return pixels ? { pageCount, drawing: { ...pixels, text } } : { fault: 'blank-page' };
  } catch (error) {
    return { fault: /password|security/i.test(String(error)) ? 'pdf-password' : 'damaged-pdf' };
  }
}

async function drawPage(
  document: PDFiumDocument,
  index: number,
  isThumbnail?: boolean,
): Promise<Pixels | undefined> {
  const { originalWidth, originalHeight } = document.getPage(index).getOriginalSize();
  const scale = SURVEY_SIDE / Math.max(originalWidth, originalHeight);
  // Rendering closes a page.
  const render = (zoom: number): Promise<Pixels> =>
    document.getPage(index).render({ scale: scale * zoom, render: 'bitmap' });
  const survey = await render(1);
  const box = findDrawing(survey);
  if (!box) return undefined;
  if (isThumbnail) return cut(survey, box, 1);
  const zoom = Math.min(
    DRAWING_SIDE / (Math.max(box.width, box.height) * (1 + 2 * BORDER)),
    Math.sqrt(PAGE_PIXELS / (survey.width * survey.height)),
  );
  return cut(await render(zoom), box, zoom);
}

function cut(page: Pixels, box: Box, zoom: number): Pixels {
  const border = 1 + BORDER * Math.max(box.width, box.height);
  const span = (from: number, length: number, end: number): [number, number] => [
    Math.max(0, Math.floor((from - border) * zoom)),
    Math.min(end, Math.ceil((from + length + border) * zoom)),
  ];
  const [left, right] = span(box.left, box.width, page.width);
  const [top, bottom] = span(box.top, box.height, page.height);
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y += 1) {
    const from = ((top + y) * page.width + left) * 4;
    data.set(page.data.subarray(from, from + width * 4), y * width * 4);
  }
  return { data, width, height };
}
