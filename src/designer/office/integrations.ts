import type { ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import type { ApiKey, Delivery, Webhook } from '../../contract/integration-endpoints';
import { INTEGRATION_PATHS } from '../../contract/integration-paths';
import type { DeliveryState } from '../../domain/events';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, thenReload, type Loaded } from './loadable';
import { createPagedList, type PagedList } from './paged-list';

/** The company's webhooks and API keys. No secret is kept here: each is shown once. */
export interface Integrations {
  $webhooks: ReadableAtom<Loaded<Webhook[]>>;
  $keys: ReadableAtom<Loaded<ApiKey[]>>;
  deliveries: PagedList<Delivery, DeliveryState | undefined>;
  loadWebhooks: () => Promise<void>;
  loadKeys: () => Promise<void>;
  addWebhook: (body: BodyOf<'addWebhook'>) => Promise<Outcome<{ secret: string }>>;
  removeWebhook: (id: number) => Promise<Outcome>;
  sendTest: (id: number) => Promise<Outcome>;
  resend: (id: number) => Promise<Outcome>;
  addKey: (name: string) => Promise<Outcome<{ key: string }>>;
  revokeKey: (id: number) => Promise<Outcome>;
}

export const URL_REFUSALS = ['invalid-webhook-url', 'private-address'] as const;

export function createIntegrations(context: FlowContext): Integrations {
  const call = createCall(context, INTEGRATION_PATHS);
  const webhooks = createLoadable<Webhook[]>(context);
  const keys = createLoadable<ApiKey[]>(context);
  const deliveries = createPagedList(
    context,
    (state: DeliveryState | undefined, before, handles) =>
      call('GET', 'listDeliveries', { query: { state, before }, handles }),
    (page) => page.deliveries,
  );
  const loadWebhooks = (): Promise<void> =>
    webhooks.load(call('GET', 'listWebhooks', { handles: 'all' }));
  const loadKeys = (): Promise<void> => keys.load(call('GET', 'listApiKeys', { handles: 'all' }));

  return {
    ...{ $webhooks: webhooks.$loaded, $keys: keys.$loaded, deliveries, loadWebhooks, loadKeys },
    addWebhook: (body) =>
      thenReload(call('POST', 'addWebhook', { body, handles: [...URL_REFUSALS] }), loadWebhooks),
    removeWebhook: (id) =>
      thenReload(
        call('DELETE', 'removeWebhook', { params: { id } }),
        loadWebhooks,
        deliveries.refresh,
      ),
    sendTest: (id) =>
      thenReload(call('POST', 'testWebhook', { params: { id } }), deliveries.refresh),
    resend: (id) =>
      thenReload(call('POST', 'resendDelivery', { params: { id } }), deliveries.refresh),
    addKey: (name) => thenReload(call('POST', 'addApiKey', { body: { name } }), loadKeys),
    revokeKey: (id) => thenReload(call('DELETE', 'revokeApiKey', { params: { id } }), loadKeys),
  };
}
