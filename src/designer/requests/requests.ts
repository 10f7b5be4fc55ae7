import type { ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import { REQUEST_PATHS } from '../../contract/request-paths';
import type { RequestView } from '../../contract/requests';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, loadOrRenew, type Loaded } from '../office/loadable';
import { createPackageSync } from '../packages/package-sync';
import { isOnDesign } from '../state';

export interface Message {
  text: string;
  files: File[];
  /** Stays the same while one message is tried again. */
  retry_key: string;
}

/** What a buyer asks about, by its codes. */
export type Asked = Omit<BodyOf<'ask'>, 'text' | 'retry_key'>;

/** The requests of the user's apartments, or of those of the client whom staff act for. */
export interface Requests {
  $listed: ReadableAtom<Loaded<RequestView[]>>;
  open: (userId: number | undefined) => Promise<void>;
  refresh: () => Promise<void>;
  /** Without a message, it asks the price of an option that is on request. */
  ask: (asked: Asked, message?: Message) => Promise<Outcome<RequestView>>;
  write: (id: number, message: Message) => Promise<Outcome>;
  withdraw: (id: number) => Promise<Outcome>;
  accept: (id: number, offer: OpenOffer) => Promise<Outcome>;
  decline: (id: number, offer: OpenOffer) => Promise<Outcome>;
  fileLink: (id: number, fileId: number) => Promise<Outcome<{ url: string }>>;
}

export type OpenOffer = NonNullable<RequestView['open_offer']>;

export function formOf({ files = [], ...fields }: { files?: File[] }): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries<string | number | undefined>(fields)) {
    if (value !== undefined) form.append(name, String(value));
  }
  for (const file of files) form.append('files[]', file);
  return form;
}

export function createRequests(context: FlowContext): Requests {
  const call = createCall(context, REQUEST_PATHS);
  const listed = createLoadable<RequestView[]>(context);
  let query: { user_id?: number } = {};

  const fetch = (): Promise<Outcome<RequestView[]>> =>
    call('GET', 'requests', { query, handles: 'all' });
  const refresh = (): Promise<void> => listed.renew(fetch);

  /** After a refusal, what is shown is out of date. */
  async function shown(sent: Promise<Outcome<RequestView>>): Promise<Outcome<RequestView>> {
    const outcome = await sent;
    if (!listed.value()) await listed.load(fetch());
    else if (!outcome.ok) await refresh();
    else listed.change((all) => [outcome.data, ...all.filter(({ id }) => id !== outcome.data.id)]);
    return outcome;
  }

  return {
    $listed: listed.$loaded,
    refresh,
    open(user_id) {
      if (user_id !== query.user_id) listed.clear();
      query = { user_id };
      return loadOrRenew(listed, fetch);
    },
    ask: (asked, message) =>
      shown(call('POST', 'ask', { query, body: formOf({ ...asked, ...message }) })),
    write: (id, message) =>
      shown(call('POST', 'writeInRequest', { params: { id }, query, body: formOf(message) })),
    withdraw: (id) => shown(call('POST', 'withdrawRequest', { params: { id }, query })),
    async accept(id, { id: offer_id, digest }) {
      const body = { offer_id, expected_digest: digest };
      const outcome = await shown(call('POST', 'acceptOffer', { params: { id }, query, body }));
      if (isOnDesign(context.navigation.$state.get().page))
        await context.part(createPackageSync).catchUp();
      return outcome;
    },
    decline: (id, offer) =>
      shown(call('POST', 'declineOffer', { params: { id }, query, body: { offer_id: offer.id } })),
    fileLink: (id, fileId) => call('GET', 'requestFile', { params: { id, fileId }, query }),
  };
}
