import type { CardRun } from '../../../contract/papers';
import { cardWordsIn } from '../../../documents/cards/wording';
import { fileNamePart } from '../../../documents/pdf/names';
import { firstOf } from '../../../domain/by-code';
import { asId } from '../../base/database/id-ranges';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { MINUTE, now } from '../../base/instants';
import { enqueue, unfinishedJobs } from '../../base/jobs/queue';
import { todayIn } from '../../catalogue/apartments';
import type { ServerContext } from '../../context';
import { downloadReply } from '../../files/signed-links';
import { apartmentsToBuild } from '../apartment-lines';
import { CARDS_JOB, type CardRequest } from './card-jobs';

// docs/reference/limits.md states this.
const RUNS_BY_USER = { max: 60, windowMs: 10 * MINUTE };

export function answerRoomCards(answer: Answer, context: ServerContext): void {
  const { db, catalogues, limiter } = context;

  answer('printRoomCards', async ({ caller, params, body, ...call }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const { stage, building, floor, apartment_id } = body;
    if (stage !== undefined && !catalogue.stages?.some(({ code }) => code === stage)) {
      throw new ApiError('invalid-request', `stage: ${stage}`);
    }
    const apartments = (await apartmentsToBuild(db, catalogue)).filter(
      (one) =>
        one.building === (building ?? one.building) &&
        one.floor === (floor ?? one.floor) &&
        one.id === (apartment_id ?? one.id),
    );
    if (apartments.length === 0) throw new ApiError('no-apartments');
    await limiter.enforce({ key: ['room cards', caller.user.id], ...RUNS_BY_USER });

    const locale = body.locale ?? call.locale ?? caller.user.locale;
    const only = firstOf(apartments);
    const place = apartments.length === 1 ? [only.building, only.number] : [building, floor];
    const name = [catalogue.project.code, cardWordsIn(locale)('fileName'), stage, ...place];
    const parts = [...name.map((part) => fileNamePart(part ?? '')), todayIn(catalogue)];
    const request: CardRequest = {
      ...{ apartmentIds: apartments.map(({ id }) => id), stage, locale },
      origin: context.linkOrigin(),
      fileName: `${parts.filter(Boolean).join('_')}.pdf`,
    };
    const progress = { done: 0, total: apartments.length };
    const id = await db.transaction().execute(async (transaction) => {
      const run = await transaction
        .insertInto('card_runs')
        .values({
          ...{ ...progress, project_id: catalogue.project.id, changed_at: now() },
          request: JSON.stringify(request),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await enqueue(
        transaction,
        CARDS_JOB,
        [{ key: String(run.id), payload: {} }],
        caller.company.id,
      );
      return run.id;
    });
    return { data: { id, state: 'printing' as const, ...progress, url: null } };
  });

  answer('roomCardsProgress', async ({ caller, params, ...call }) => {
    const { project } = await catalogues.one({
      companyId: caller.company.id,
      project: params.project,
    });
    // Read first, or a job that ends between the two would seem to have been lost.
    const job = (await unfinishedJobs(db, CARDS_JOB)).find(({ key }) => key === String(params.id));
    const run = await db
      .selectFrom('card_runs')
      .selectAll()
      .where((row) => row.and({ id: asId(params.id) ?? 0, project_id: project.id }))
      .executeTakeFirst();
    if (!run) throw new ApiError('not-found');
    const { id, done, total, file } = run;
    if (!file) {
      const state: CardRun['state'] = job && job.failure === undefined ? 'printing' : 'failed';
      return { data: { id, state, done, total, url: null } };
    }
    const name = (JSON.parse(run.request) as CardRequest).fileName;
    const { data } = await downloadReply(db, call, { file, name, type: 'application/pdf' });
    return { data: { id, state: 'ready' as const, done, total, ...data } };
  });
}
