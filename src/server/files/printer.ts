import { setTimeout as sleep } from 'node:timers/promises';
import { picturesOfCards, type CardsHead, type PrintedCard } from '../../documents/cards/room-card';
import type { PdfContent } from '../../documents/pdf/paper';
import { pictureId, picturesOf, type SheetPicture } from '../../documents/pdf/pictures';
import { ApiError } from '../base/http/api-error';
import { MINUTE, SECOND } from '../base/instants';
import { expedite } from '../base/jobs/queue';
import { runJobs, type JobKind, type JobRunner, type OnJobError } from '../base/jobs/runner';
import { openProcessPool } from '../base/process-pool';
import type { Storage } from '../base/storage';
import { PICTURE_JOB, pictureKey } from '../pictures/file-keys';
import { PRINT_SIZES } from './print-jpeg';

export interface PrintTask {
  content: PdfContent;
  /** Each picture's files by its `pictureId`. One that is gone for good has no entry. */
  pictures: Map<string, Buffer[]>;
}

export interface CardsTask extends Pick<PrintTask, 'pictures'> {
  /** Begins a new PDF. */
  head?: CardsHead;
  cards: PrintedCard[];
}

export interface Printer {
  /** Throws `pdf-not-ready` if a picture is still to be baked after a short wait. */
  print(content: PdfContent): Promise<Uint8Array>;
  /** One PDF of all batches. The child holds it meanwhile, so no two may be made at once. */
  printCards(head: CardsHead, batches: AsyncIterable<PrintedCard[]>): Promise<Uint8Array>;
  close(): Promise<void>;
}

const BAKING_WAIT_MS = 3 * SECOND;
const POLL_MS = 250;
/** Beyond this, a buyer is better told to come back than left waiting. */
const LONGEST_QUEUE = 16;

/** Sets PDFs in a child process, which keeps that work off the thread that answers requests. */
export function openPrinter(storage: Storage): Printer {
  const pool = openProcessPool('print-process', import.meta.url, {
    size: 1,
    idleTimeoutMs: MINUTE,
  });
  return {
    async print(content) {
      const pictures = await readPictures(storage, picturesOf(content.sheet));
      if (pool.queueSize >= LONGEST_QUEUE) throw new ApiError('pdf-not-ready');
      return pool.run({ content, pictures } satisfies PrintTask) as Promise<Uint8Array>;
    },
    async printCards(head, batches) {
      const add = (task: CardsTask): Promise<unknown> => pool.run(task, { name: 'addCards' });
      const sent = new Set<string>();
      await add({ head, cards: [], pictures: new Map() });
      for await (const cards of batches) {
        const fresh = picturesOfCards(cards).filter((picture) => !sent.has(pictureId(picture)));
        await add({ cards, pictures: await readPictures(storage, fresh) });
        for (const picture of fresh) sent.add(pictureId(picture));
      }
      return pool.run(undefined, { name: 'saveCards' }) as Promise<Uint8Array>;
    },
    close: () => pool.destroy(),
  };
}

async function readPictures(storage: Storage, all: SheetPicture[]): Promise<PrintTask['pictures']> {
  const pictures: PrintTask['pictures'] = new Map();
  const deadline = Date.now() + BAKING_WAIT_MS;
  let wanted = all;
  for (;;) {
    const baking = [];
    for (const picture of wanted) {
      const output = `${PRINT_SIZES[picture.use].screen}.webp`;
      const files = await Promise.all(picture.keys.map((key) => readBaked(storage, key, output)));
      if (files.every((file) => Buffer.isBuffer(file))) pictures.set(pictureId(picture), files);
      // A room that lacks a layer would show the wrong material, so none of it is printed.
      else if (!files.includes('gone')) baking.push(picture);
    }
    if (baking.length === 0) return pictures;
    if (Date.now() >= deadline) throw new ApiError('pdf-not-ready');
    wanted = baking;
    await sleep(POLL_MS);
  }
}

/** Moves a picture that is not baked yet to the front of the queue. */
async function readBaked(
  { db, files }: Storage,
  key: string,
  output: string,
): Promise<Buffer | 'baking' | 'gone'> {
  const read = (): Promise<Buffer | undefined> => files.get(pictureKey(key, output));
  const bytes = await read();
  if (bytes) return bytes;
  if (await expedite(db, PICTURE_JOB, key)) return 'baking';
  // Its job may have ended since the first look.
  return (await read()) ?? 'gone';
}

/** Runs one kind of job with a printer of its own, so that it waits for no other's PDFs. */
export function runPrintJobs(
  storage: Storage,
  kind: string,
  jobsFor: (printer: Printer) => JobKind,
  onError: OnJobError,
): JobRunner {
  const printer = openPrinter(storage);
  const runner = runJobs({
    db: storage.db,
    kinds: { [kind]: jobsFor(printer) },
    concurrency: 1,
    onError,
  });
  return { stop: () => runner.stop().finally(() => printer.close()) };
}
