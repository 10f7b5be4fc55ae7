import { randomBytes } from 'node:crypto';
import type { PrintedCard, RoomCard } from '../../../documents/cards/room-card';
import type { Locale } from '../../../domain/language';
import type { Database } from '../../base/database/open';
import { DAY, fromNow, now, SECOND } from '../../base/instants';
import type { JobKind, JobRunner, OnJobError } from '../../base/jobs/runner';
import type { Storage } from '../../base/storage';
import { todayIn } from '../../catalogue/apartments';
import type { Catalogues } from '../../catalogue/catalogues';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import { runPrintJobs, type Printer } from '../../files/printer';
import { keepTemporarily } from '../../files/temporary-files';
import { apartmentsToBuild, homesOf } from '../apartment-lines';
import { cardDigest, cardOf } from './card-content';

export const CARDS_JOB = 'room-cards';
export const CARD_PATH = '/card';

/** Progress is written after each batch. */
const CARDS_A_BATCH = 8;

export interface CardRequest {
  apartmentIds: number[];
  stage?: string;
  locale: Locale;
  /** What the QR codes' addresses begin with. */
  origin: string;
  fileName: string;
}

interface Made {
  apartmentId: number;
  card: RoomCard;
}

export function cardJobs(storage: Storage, catalogues: Catalogues, printer: Printer): JobKind {
  const { db } = storage;

  async function* batchesOf(
    runId: number,
    catalogue: StoredCatalogue,
    request: CardRequest,
  ): AsyncGenerator<PrintedCard[]> {
    const wanted = new Set(request.apartmentIds);
    const apartments = (await apartmentsToBuild(db, catalogue)).filter(({ id }) => wanted.has(id));
    const batch: Made[] = [];
    let done = 0;
    for await (const home of homesOf(db, catalogue, apartments)) {
      batch.push({ apartmentId: home.apartment.id, card: cardOf(catalogue, home, request.stage) });
      if (++done % CARDS_A_BATCH > 0) continue;
      yield await withAddresses(db, batch.splice(0), request);
      await noteProgress(runId, { done });
    }
    if (batch.length > 0) yield await withAddresses(db, batch, request);
    await noteProgress(runId, { done });
  }

  async function noteProgress(
    id: number,
    state: { done: number } | { file: string },
  ): Promise<void> {
    const run = db.updateTable('card_runs').where('id', '=', id);
    await run.set({ ...state, changed_at: now() }).execute();
  }

  return {
    // Someone is waiting for it. These outlast the baking of its swatches and plans.
    retryDelaysMs: [1, 2, 5, 10, 10, 10, 10, 10].map((seconds) => seconds * SECOND),
    async run({ key }) {
      const id = Number(key);
      const run = await db
        .selectFrom('card_runs')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!run || run.file) return;
      const request = JSON.parse(run.request) as CardRequest;
      const catalogue = await catalogues.one({ project: String(run.project_id) });
      const head = {
        ...{ company: catalogue.company.name, project: catalogue.project.name },
        stage: catalogue.stages?.find(({ code }) => code === request.stage)?.name,
        ...{ locale: request.locale, printedOn: todayIn(catalogue) },
      };
      const bytes = await printer.printCards(head, batchesOf(id, catalogue, request));
      await noteProgress(id, { file: await keepTemporarily(storage, bytes) });
    },
  };
}

/** Notes what each card says, under a code that nobody can guess. */
async function withAddresses(
  db: Database,
  made: Made[],
  { stage = '', origin }: CardRequest,
): Promise<PrintedCard[]> {
  const rows = made.map(({ apartmentId, card }) => ({
    ...{ code: randomBytes(10).toString('hex'), apartment_id: apartmentId, stage },
    ...{
      digest: cardDigest(card),
      revision: card.revision?.number,
      revised_on: card.revision?.date,
    },
  }));
  const kept = await db
    .insertInto('room_cards')
    .values(rows)
    // Changes nothing, but gives the code of a card that was printed before.
    .onConflict((same) => same.columns(['apartment_id', 'stage', 'digest']).doUpdateSet({ stage }))
    .returning(['apartment_id', 'code'])
    .execute();
  const codes = new Map(kept.map(({ apartment_id, code }) => [apartment_id, code]));
  return made.map(({ apartmentId, card }) => ({
    ...card,
    url: `${origin}${CARD_PATH}/${codes.get(apartmentId)}`,
  }));
}

/** Apart from the orders' jobs, so that no buyer's PDF waits for a building's cards. */
export function startPrintingCards(
  storage: Storage,
  catalogues: Catalogues,
  onError: OnJobError,
): JobRunner {
  return runPrintJobs(storage, CARDS_JOB, (by) => cardJobs(storage, catalogues, by), onError);
}

export async function sweepCardRuns(db: Database): Promise<void> {
  await db.deleteFrom('card_runs').where('changed_at', '<', fromNow(-DAY)).execute();
}
