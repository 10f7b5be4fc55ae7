import type { BodyOf } from '../../contract/endpoints';
import type { RequestView, Subject } from '../../contract/requests';
import { MAX_ATTACHMENTS } from '../../domain/attachments';
import { byCode } from '../../domain/by-code';
import { findSlot } from '../../domain/design/design';
import { actFor, changePackages, isStaffAlone, type Acting } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { UploadedFile } from '../base/http/uploads';
import { MINUTE } from '../base/instants';
import { findPlacement, requireLayout, type Placement } from '../catalogue/placements';
import type { ServerContext } from '../context';
import { storeAttachments, storedAttachment, type CheckedFile } from '../files/attachments';
import { downloadReply } from '../files/signed-links';
import { seenOrder } from '../orders/seen-orders';
import { isBuyerOf } from '../orders/standings';
import { pictureAddresses } from '../pictures/addresses';
import { acceptOffer, recordOffer } from './accept-offer';
import { addEntry, requireContent, wasWritten, type NewEntry } from './add-entry';
import {
  companysRequest,
  ownRequest,
  ownRequests,
  seenRequest,
  type FoundRequest,
} from './find-request';
import { requestView } from './request-view';
import { addRequest } from './stored-requests';

// docs/reference/limits.md states this.
const MESSAGES_BY_USER = { max: 30, windowMs: 10 * MINUTE };

export function answerBuyersRequests(answer: Answer, context: ServerContext): void {
  const { db, storage, limiter } = context;

  async function reply(acting: Acting, id: number, origin: string): Promise<{ data: RequestView }> {
    return { data: requestView(await companysRequest(acting, id), pictureAddresses(origin)) };
  }

  async function uploaded({ actor }: Acting, files: UploadedFile[]): Promise<CheckedFile[]> {
    await limiter.enforce({ key: ['request messages', actor.id], ...MESSAGES_BY_USER });
    return storeAttachments(storage, files);
  }

  answer('requests', async ({ caller, query, serverOrigin }) => {
    const found = await ownRequests(await actFor(context, caller, query.user_id));
    const views = found.map((one) => requestView(one, pictureAddresses(serverOrigin)));
    return { data: views.reverse().sort((a, b) => b.updated_at.localeCompare(a.updated_at)) };
  });

  answer('ask', async ({ caller, query, body, serverOrigin, ...call }) => {
    const early = await actFor(context, caller, query.user_id);
    await findSubject(early, body);
    const files = await uploaded(early, call.files);
    return changePackages(context, caller, query.user_id, async (acting) => {
      const { placement, subject } = await findSubject(acting, body);
      const isBare = !body.text?.trim() && files.length === 0;
      if (!subject.is_price) requireContent({ ...body, files });
      // A second tap, or a co-buyer's, leads to the price that has been asked for already.
      const earlier = (await ownRequests(acting)).find(
        ({ request, state }) =>
          wasWritten(acting, request, body.retry_key) ||
          (isBare &&
            ['asked', 'answered', 'offered'].includes(state) &&
            request.apartment_layout_id === placement.id &&
            JSON.stringify(request.subject) === JSON.stringify(subject)),
      );
      if (earlier) return reply(acting, earlier.request.id, serverOrigin);
      const id = await addRequest(acting.db, placement, subject);
      await addQuestion(acting, await companysRequest(acting, id), { ...body, files });
      return reply(acting, id, serverOrigin);
    });
  });

  answer('writeInRequest', async ({ caller, params, query, body, serverOrigin, ...call }) => {
    const early = await actFor(context, caller, query.user_id);
    await ownRequest(early, params.id);
    const files = await uploaded(early, call.files);
    requireContent({ ...body, files });
    return changePackages(context, caller, query.user_id, async (acting) => {
      const found = await ownRequest(acting, params.id);
      if (!wasWritten(acting, found.request, body.retry_key))
        await addQuestion(acting, found, { ...body, files });
      return reply(acting, params.id, serverOrigin);
    });
  });

  answer('withdrawRequest', ({ caller, params, query, serverOrigin }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const found = await ownRequest(acting, params.id);
      if (found.state !== 'withdrawn') await addEntry(acting, found, { kind: 'request-withdrawn' });
      return reply(acting, params.id, serverOrigin);
    }),
  );

  answer('acceptOffer', ({ caller, params, query, body, serverOrigin }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const found = await seenRequest(acting, caller, params.id);
      await acceptOffer(acting, found, body, pictureAddresses(serverOrigin));
      return reply(acting, params.id, serverOrigin);
    }),
  );

  answer('declineOffer', ({ caller, params, query, body, serverOrigin }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const found = await ownRequest(acting, params.id);
      if (found.state !== 'declined') {
        if (found.open?.entry.id !== body.offer_id) throw new ApiError('offer-closed');
        await addEntry(acting, found, { kind: 'offer-declined' });
        await recordOffer(acting, found, 'decline-offer');
      }
      return reply(acting, params.id, serverOrigin);
    }),
  );

  answer('requestFile', async (call) => {
    const { caller, params, query } = call;
    const acting = await actFor(context, caller, query.user_id);
    const { request } = await seenRequest(acting, caller, params.id);
    const attachment = request.entries
      .filter(({ kind }) => kind !== 'note' || isStaffAlone(acting))
      .flatMap(({ files }) => files)
      .find(({ id }) => id === params.fileId);
    if (!attachment) throw new ApiError('not-found');
    return downloadReply(db, call, storedAttachment(attachment));
  });
}

/** An agreed line can be asked about even when its group or material has left the workbook. */
async function findSubject(
  acting: Acting,
  { apartment_layout_id, count, ...asked }: BodyOf<'ask'>,
): Promise<{ placement: Placement; subject: Subject }> {
  const placement = await findPlacement(acting, apartment_layout_id);
  if (!isBuyerOf(acting, placement.apartment)) throw new ApiError('only-buyers-ask');
  const { catalogue, layout } = requireLayout(placement);
  const room = layout.rooms.find(({ code }) => code === asked.room);
  if (!room) throw new ApiError('content-not-found', asked.room);
  const subject = { room: { code: room.code, name: room.name }, is_price: false };
  if (!asked.group) return { placement, subject };

  const slot = { room: room.code, group: asked.group };
  const agreed = findSlot((await seenOrder(acting, placement))?.sheet.lines ?? [], slot);
  const group = findSlot(layout.slots, slot) && byCode(catalogue.groups, slot.group);
  const groupName = group?.name ?? agreed?.groupName;
  if (!groupName || group?.hidden) throw new ApiError('content-not-found', slot.group);
  const inGroup = { ...subject, group: { code: slot.group, name: groupName } };
  const { material: code } = asked;
  if (!code) return { placement, subject: inGroup };

  const isOption = group?.options.some(({ material }) => material === code);
  const material = isOption ? byCode(catalogue.materials, code) : undefined;
  const name = material?.name ?? (agreed?.material === code ? agreed.name : undefined);
  if (!name) throw new ApiError('content-not-found', code);
  const is_price = material?.onRequest === true && !(agreed?.count && agreed.material === code);
  const pieces = is_price ? Math.min(count ?? 1, group?.maxCount ?? 1) : undefined;
  return { placement, subject: { ...inGroup, material: { code, name }, count: pieces, is_price } };
}

async function addQuestion(
  acting: Acting,
  found: FoundRequest,
  { text, files = [], retry_key }: Omit<NewEntry, 'kind'>,
): Promise<void> {
  const { entries } = found.request;
  const held = entries.flatMap((entry) => (entry.kind === 'question' ? entry.files : []));
  if (held.length + files.length > MAX_ATTACHMENTS)
    throw new ApiError('too-many-files', undefined, { max: MAX_ATTACHMENTS });
  await addEntry(acting, found, { kind: 'question', text, files, retry_key });
}
