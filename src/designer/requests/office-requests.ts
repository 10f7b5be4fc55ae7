import type { ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import { OFFICE_REQUEST_PATHS } from '../../contract/office-request-paths';
import type { OfferTerms } from '../../contract/request-endpoints';
import { REQUEST_PATHS } from '../../contract/request-paths';
import type { ListedRequest, OfferEffect, OfficeRequest } from '../../contract/requests';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, loadOrRenew, type Loaded } from '../office/loadable';
import { formOf, type Message, type OpenOffer } from './requests';

type Answering = BodyOf<'answerRequest'>['kind'];

/** A project's requests, and the one that is open, as staff work on them. */
export interface OfficeRequests {
  $listed: ReadableAtom<Loaded<ListedRequest[]>>;
  $opened: ReadableAtom<Loaded<OfficeRequest>>;
  $unanswered: ReadableAtom<Loaded<{ count: number }>>;
  list: (projectId: number) => Promise<void>;
  count: (projectId: number) => Promise<void>;
  open: (id: number) => Promise<void>;
  close: () => void;
  answer: (id: number, kind: Answering, message: Message) => Promise<Outcome>;
  preview: (id: number, terms: OfferTerms) => Promise<Outcome<OfferEffect>>;
  offer: (id: number, terms: OfferTerms, message: Message) => Promise<Outcome>;
  withdrawOffer: (id: number, offerId: number) => Promise<Outcome>;
  acceptForBuyer: (id: number, offer: OpenOffer) => Promise<Outcome>;
  fileLink: (id: number, fileId: number) => Promise<Outcome<{ url: string }>>;
}

export function createOfficeRequests(context: FlowContext): OfficeRequests {
  const call = createCall(context, { ...REQUEST_PATHS, ...OFFICE_REQUEST_PATHS });
  const listed = createLoadable<ListedRequest[]>(context);
  const opened = createLoadable<OfficeRequest>(context);
  const unanswered = createLoadable<{ count: number }>(context);

  const inProject = (id: number): { params: { project: string }; handles: 'all' } => ({
    params: { project: String(id) },
    handles: 'all',
  });
  const fetch = (id: number): Promise<Outcome<OfficeRequest>> =>
    call('GET', 'officeRequest', { params: { id }, handles: 'all' });
  const count = (id: number): Promise<void> =>
    unanswered.load(call('GET', 'unansweredRequests', inProject(id)));

  async function shown(id: number, sent: Promise<Outcome>): Promise<Outcome> {
    const outcome = await sent;
    const fresh = await fetch(id);
    if (!fresh.ok) return outcome;
    opened.change((held) => (held.id === id ? fresh.data : held));
    await count(fresh.data.project.id);
    return outcome;
  }

  return {
    $listed: listed.$loaded,
    $opened: opened.$loaded,
    $unanswered: unanswered.$loaded,
    count,
    list: (id) => loadOrRenew(listed, () => call('GET', 'projectRequests', inProject(id))),
    open: (id) => loadOrRenew(opened, () => fetch(id)),
    close() {
      listed.clear();
      opened.clear();
    },
    answer(id, kind, message) {
      const fields = { ...message, kind };
      return shown(id, call('POST', 'answerRequest', { params: { id }, body: formOf(fields) }));
    },
    preview: (id, body) => call('POST', 'previewOffer', { params: { id }, body, handles: 'all' }),
    offer(id, terms, message) {
      const fields = { ...message, terms: JSON.stringify(terms) };
      return shown(id, call('POST', 'makeOffer', { params: { id }, body: formOf(fields) }));
    },
    withdrawOffer: (id, offer_id) =>
      shown(id, call('POST', 'withdrawOffer', { params: { id }, body: { offer_id } })),
    acceptForBuyer(id, offer) {
      const body = { offer_id: offer.id, expected_digest: offer.digest };
      return shown(id, call('POST', 'acceptOffer', { params: { id }, body }));
    },
    fileLink: (id, fileId) => call('GET', 'requestFile', { params: { id, fileId } }),
  };
}
