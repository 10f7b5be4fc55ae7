import { constants, setPriority } from 'node:os';
import { LRUCache } from 'lru-cache';
import { openBinder, type Binder } from '../../documents/cards/binder';
import { pictureId, type JpegOf } from '../../documents/pdf/pictures';
import { renderPdf } from '../../documents/pdf/render-pdf';
import { keepHeapSmall } from '../base/heap';
import { printJpeg } from './print-jpeg';
import type { CardsTask, PrintTask } from './printer';

// Other requests come first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
keepHeapSmall();

/** Plans, swatches and symbols are the same for many buyers, and their ids follow their content. */
const shared = new LRUCache<string, Buffer>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: ({ length }) => length,
});

function jpegsFrom(pictures: PrintTask['pictures']): JpegOf {
  return async (picture) => {
    const id = pictureId(picture);
    const files = pictures.get(id);
    if (!files) return undefined;
    // A damaged picture becomes a placeholder: it must not keep a buyer from their paper.
    const jpeg = shared.get(id) ?? (await printJpeg(picture, files).catch(() => undefined));
    if (jpeg && picture.use !== 'room') shared.set(id, jpeg);
    return jpeg;
  };
}

export default function print({ content, pictures }: PrintTask): Promise<Uint8Array> {
  return renderPdf(content, jpegsFrom(pictures));
}

let binder: Binder | undefined;

/** A child that has taken a dead one's place lacks the first cards. */
function begunBinder(): Binder {
  if (!binder) throw new Error('No PDF of cards has been begun');
  return binder;
}

export async function addCards({ head, cards, pictures }: CardsTask): Promise<void> {
  if (head) binder = await openBinder(head);
  await begunBinder().add(cards, jpegsFrom(pictures));
}

export function saveCards(): Promise<Uint8Array> {
  return begunBinder()
    .save()
    .finally(() => (binder = undefined));
}
