import { z } from 'zod';
import { offerTerms, type OfferTerms } from '../../contract/request-endpoints';
import type { ListedRequest, OfficeRequest, TypedLine } from '../../contract/requests';
import { MAX_ATTACHMENTS } from '../../domain/attachments';
import { firstOf } from '../../domain/by-code';
import { stateAfter } from '../../domain/order/request';
import { amountOf } from '../../domain/order/revisions';
import { actFor, changePackages, type Acting } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { inTurns } from '../base/in-turns';
import type { Details } from '../catalogue/details';
import { findPlacements, type Placement } from '../catalogue/placements';
import type { ServerContext } from '../context';
import { storeAttachments } from '../files/attachments';
import { dropAccepted, isOfPresentSale } from '../orders/accepted-lines';
import { pictureAddresses } from '../pictures/addresses';
import { recordOffer } from './accept-offer';
import { addEntry, keepRecord, requireContent, wasWritten } from './add-entry';
import { companysRequest, requestToday, stateOf, type FoundRequest } from './find-request';
import { effectView, outcomeOf, type OfferOutcome } from './offer-outcome';
import { priceOffer, typedLines } from './price-offer';
import { headView, isReleasable, officeView } from './request-view';
import {
  lastOffer,
  loadRequests,
  type OfferRecord,
  type StoredEntry,
  type StoredRequest,
} from './stored-requests';

export function answerOfficeRequests(answer: Answer, context: ServerContext): void {
  const { db, storage, catalogues } = context;

  async function reply(
    acting: Acting,
    id: number,
    origin: string,
  ): Promise<{ data: OfficeRequest }> {
    return {
      data: officeView(acting, await companysRequest(acting, id), pictureAddresses(origin)),
    };
  }

  /** The role may have gone since the call was let in. */
  function changeRequest(
    {
      caller,
      params,
      serverOrigin,
    }: { caller: Caller; params: { id: number }; serverOrigin: string },
    change: (acting: Acting, found: FoundRequest) => Promise<unknown>,
  ): Promise<{ data: OfficeRequest }> {
    return changePackages(context, caller, null, async (acting) => {
      if (!acting.byStaff) throw new ApiError('staff-only');
      await change(acting, await companysRequest(acting, params.id));
      return reply(acting, params.id, serverOrigin);
    });
  }

  answer('projectRequests', async ({ caller, params }) => {
    const { project } = await catalogues.one({ companyId: caller.company.id, ...params });
    return { data: await listRequests(await actFor(context, caller), project.id) };
  });

  answer('unansweredRequests', async ({ caller, params }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const waiting = await db
      .selectFrom('requests')
      .innerJoin('apartments', 'apartments.id', 'apartment_id')
      .select(['buyers', 'details'])
      .where('requests.project_id', '=', catalogue.project.id)
      .where('waiting_since', 'is not', null)
      .execute();
    const { length: count } = waiting.filter(({ buyers, details }) =>
      isOfPresentSale(buyers, JSON.parse(details) as Details['apartments']),
    );
    return { data: { count } };
  });

  answer('officeRequest', async ({ caller, params, serverOrigin }) =>
    reply(await actFor(context, caller), params.id, serverOrigin),
  );

  answer('answerRequest', async (call) => {
    const { kind, text, retry_key } = call.body;
    const files = await storeAttachments(storage, call.files);
    requireContent({ text, files });
    return changeRequest(call, async (acting, found) => {
      if (wasWritten(acting, found.request, retry_key)) return;
      await addEntry(acting, found, { kind, text, files, retry_key });
    });
  });

  answer('previewOffer', async ({ caller, params, body, serverOrigin }) => {
    const acting = await actFor(context, caller);
    const found = await companysRequest(acting, params.id);
    const { offer, outcome } = await priced(acting, found, body, { id: 0, files: [] });
    return { data: effectView(found.placement, offer, outcome, pictureAddresses(serverOrigin)) };
  });

  answer('makeOffer', async (call) => {
    const { text, retry_key } = call.body;
    const terms = readTerms(call.body.terms);
    const uploads = await storeAttachments(storage, call.files);
    return changeRequest(call, async (acting, found) => {
      if (wasWritten(acting, found.request, retry_key)) return;
      const kept = lastOffer(found.request)?.files.filter(({ id }) =>
        terms.kept_files?.includes(id),
      );
      const files = [...(kept ?? []), ...uploads];
      if (files.length > MAX_ATTACHMENTS)
        throw new ApiError('too-many-files', undefined, { max: MAX_ATTACHMENTS });
      const id = await addEntry(acting, found, { kind: 'offer', text, files, retry_key });
      const written = await loadRequests(acting.db, (row) => row('id', '=', found.request.id));
      const entry = firstOf(firstOf(written).entries.slice(-1));
      const { offer, outcome } = await priced(acting, found, terms, entry);
      await keepRecord(acting.db, id, offer);
      await recordOffer(acting, found, 'make-offer', amountOf(outcome.moved));
    });
  });

  answer('withdrawOffer', (call) =>
    changeRequest(call, async (acting, found) => {
      if (found.state === 'withdrawn') return;
      const isWithdrawable = found.state === 'offered' || isReleasable(found);
      if (!isWithdrawable || lastOffer(found.request)?.id !== call.body.offer_id)
        throw new ApiError('offer-closed');
      await dropAccepted(acting.db, { request_id: found.request.id });
      await addEntry(acting, found, { kind: 'offer-withdrawn' });
      await recordOffer(acting, found, 'withdraw-offer');
    }),
  );
}

/** Only an offer needs its apartment's order to tell its state, and orders are large. */
async function listRequests(acting: Acting, projectId: number): Promise<ListedRequest[]> {
  const requests = await loadRequests(acting.db, (row) => row('project_id', '=', projectId));
  const ids = requests.map(({ apartment_layout_id }) => apartment_layout_id);
  const placements = new Map((await findPlacements(acting, ids)).map((one) => [one.id, one]));
  const listed = [];
  for await (const turn of inTurns(requests)) {
    for (const request of turn) {
      const placement = placements.get(request.apartment_layout_id) as Placement;
      const state =
        request.state === 'offered'
          ? (await requestToday(acting, request)).state
          : stateOf(request, !isOfPresentSale(request.buyers, placement.apartment), false);
      const asked_by = request.entries.find(({ kind }) => kind === 'question')?.author ?? '';
      listed.push({ ...headView(request, placement, state), asked_by });
    }
  }
  return listed.sort(
    (a, b) =>
      Number(!a.waiting_since) - Number(!b.waiting_since) ||
      (a.waiting_since ?? b.updated_at).localeCompare(b.waiting_since ?? a.updated_at),
  );
}

function readTerms(json: string): OfferTerms {
  try {
    return offerTerms.parse(JSON.parse(json));
  } catch (error) {
    const path = error instanceof z.ZodError ? (error.issues[0]?.path ?? []) : [];
    throw new ApiError('invalid-request', ['terms', ...path].join('.'));
  }
}

async function priced(
  { db, actor }: Acting,
  { request, offering, state }: FoundRequest,
  terms: OfferTerms,
  making: Pick<StoredEntry, 'id' | 'files'>,
): Promise<{ offer: OfferRecord; outcome: OfferOutcome }> {
  if (!offering || !stateAfter(state, 'offer')) throw new ApiError('request-closed');
  const given = typedLines(terms);
  const isAdmin = actor.role === 'admin';
  if (!isAdmin && given.some(({ cost }) => cost !== undefined)) throw new ApiError('admin-only');
  const typed = isAdmin ? given : given.map((line) => withEarlierCost(request, line));
  const offer = await priceOffer(db, offering, { ...terms, typed }, making);
  return { offer, outcome: await outcomeOf(db, offering, offer) };
}

/** A designer who changes an offer cannot see its costs, and must not lose them. */
function withEarlierCost(request: StoredRequest, line: TypedLine): TypedLine {
  const named = ({ room, group, material, name }: TypedLine): string =>
    JSON.stringify([room, group, material, name]);
  const earlier = lastOffer(request)?.offer.typed.find((one) => named(one) === named(line));
  return { ...line, cost: earlier?.cost };
}
