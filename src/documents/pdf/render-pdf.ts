import { PDFDocument } from 'pdf-lib';
import { textIn, type Text } from '../../domain/language';
import { createCanvas, type Canvas } from './canvas';
import { drawClosing } from './closing';
import { Flow } from './flow';
import { embedFonts } from './fonts';
import { drawFooterOverflow, drawMargins, setFooter } from './margins';
import { placeOf } from './names';
import type { Paper, PdfContent } from './paper';
import { embedPictures, picturesOf, type JpegOf } from './pictures';
import { drawLegends, drawPlans } from './plans';
import { drawRooms } from './rooms';
import { PAGE } from './styles';
import { drawTerms } from './terms';
import { drawTitleBlock } from './title-block';
import { createTypesetter } from './typeset';
import { wordsIn } from './wording';

/** The same content and pictures always give the same bytes. */
export async function renderPdf(content: PdfContent, jpegOf: JpegOf): Promise<Uint8Array> {
  const { sheet, locale, revision } = content;
  const document = await PDFDocument.create({ updateMetadata: false });
  describe(document, content);
  const fonts = await embedFonts(document);
  const imageOf = await embedPictures(document, picturesOf(sheet), jpegOf);

  const type = createTypesetter(fonts);
  const words = wordsIn(locale);
  const text = (texts: Text): string => textIn(texts, locale);
  const footer = setFooter(type, text(sheet.project.footer), words('footer'));
  const addPage = (): Canvas =>
    createCanvas(document.addPage([PAGE.width, PAGE.height]), fonts, type);
  const flow = new Flow(addPage, footer.contentEnd);
  const paper: Paper = { ...content, flow, type, words, text, imageOf };

  drawTitleBlock(paper);
  drawRooms(paper);
  drawPlans(paper);
  drawLegends(paper);
  drawFooterOverflow(paper, footer);
  if (revision?.kind === 'confirmation') drawTerms(paper, revision.terms);
  if (!content.handOver) drawClosing(paper);
  // A change is short, and its amount should not stand a page of known terms away from its lines.
  if (revision?.kind === 'change') drawTerms(paper, revision.terms);
  drawMargins(paper, footer);
  return document.save({ objectsPerTick: Infinity });
}

function describe(document: PDFDocument, { sheet, locale, at, handOver }: PdfContent): void {
  const title = `${wordsIn(locale)(handOver ? 'handOverTitle' : 'title')} – ${placeOf(sheet, locale)}`;
  document.setTitle(title, { showInWindowTitleBar: true });
  document.setLanguage(locale);
  document.setAuthor(sheet.company.name);
  document.setCreationDate(new Date(at));
}
