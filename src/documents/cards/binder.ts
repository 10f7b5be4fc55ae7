import {
  PDFContentStream,
  PDFDocument,
  PDFPage,
  PDFRawStream,
  type PDFImage,
  type PDFRef,
} from 'pdf-lib';
import { textIn, type Text } from '../../domain/language';
import { createCanvas, type Canvas } from '../pdf/canvas';
import { Flow } from '../pdf/flow';
import { embedFonts } from '../pdf/fonts';
import { embedPictures, pictureId, type JpegOf } from '../pdf/pictures';
import { PAGE } from '../pdf/styles';
import { createTypesetter } from '../pdf/typeset';
import { wordsIn } from '../pdf/wording';
import { CONTENT_END, drawHead, drawMargins } from './card-head';
import type { CardPaper } from './card-paper';
import { drawPlan, drawRooms } from './card-rooms';
import { picturesOfCards, type CardsHead, type PrintedCard } from './room-card';
import { cardWordsIn } from './wording';

/** One PDF that takes its cards a few at a time. Each begins on a page of its own. */
export interface Binder {
  /** `jpegOf` is not asked for a picture that an earlier card has brought. */
  add(cards: PrintedCard[], jpegOf: JpegOf): Promise<void>;
  save(): Promise<Uint8Array>;
}

export async function openBinder(head: CardsHead): Promise<Binder> {
  const { locale } = head;
  const [words, common] = [cardWordsIn(locale), wordsIn(locale)];
  const text = (texts: Text): string => textIn(texts, locale);
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(`${words('titles')} – ${head.project}`, { showInWindowTitleBar: true });
  document.setLanguage(locale);
  document.setAuthor(head.company);
  const fonts = await embedFonts(document);
  const type = createTypesetter(fonts);
  const images = new Map<string, PDFImage>();

  return {
    async add(cards, jpegOf) {
      const fresh = picturesOfCards(cards).filter((picture) => !images.has(pictureId(picture)));
      const imageOf = await embedPictures(document, fresh, jpegOf, images);
      for (const card of cards) {
        const pages: PDFPage[] = [];
        function addPage(): Canvas {
          const page = PDFPage.create(document);
          page.setSize(PAGE.width, PAGE.height);
          pages.push(page);
          return createCanvas(page, fonts, type);
        }
        const flow = new Flow(addPage, CONTENT_END);
        const paper: CardPaper = { ...head, card, flow, type, words, common, text, imageOf };
        drawHead(paper);
        drawRooms(paper);
        drawPlan(paper);
        drawMargins(paper);
        for (const page of pages) document.addPage(packed(page));
      }
    },
    save: () => document.save({ objectsPerTick: Infinity }),
  };
}

/** pdf-lib keeps each drawing step as objects until the end, which a thousand pages cannot afford. */
function packed({ doc, node, ref }: PDFPage): PDFPage {
  for (const part of node.normalizedEntries().Contents?.asArray() ?? []) {
    const stream = doc.context.lookup(part);
    if (!(stream instanceof PDFContentStream)) continue;
    // Copied, since the compressor's result may be a view of a larger buffer.
    doc.context.assign(part as PDFRef, PDFRawStream.of(stream.dict, stream.getContents().slice()));
  }
  return PDFPage.of(node, ref, doc);
}
