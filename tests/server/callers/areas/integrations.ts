import { person } from '../../../support/packages';
import { ADMIN_ONLY, reaching, STAFF_ONLY, type Area } from '../area';

// Nothing delivers here. What a key reads of real orders is in integrations/api-keys.test.ts.
export default {
  rows: {
    listWebhooks: ADMIN_ONLY,
    addWebhook: ADMIN_ONLY,
    removeWebhook: ADMIN_ONLY,
    testWebhook: ADMIN_ONLY,
    listDeliveries: ADMIN_ONLY,
    resendDelivery: ADMIN_ONLY,
    listApiKeys: ADMIN_ONLY,
    addApiKey: ADMIN_ONLY,
    revokeApiKey: ADMIN_ONLY,
    listApartments: STAFF_ONLY,
    readApartment: STAFF_ONLY,
    readOrder: reaching(STAFF_ONLY, 'not-found'),
  },
  async request(name, _, { server, kalda }) {
    const { token } = await person(server, { role: 'admin' });
    await server.storage.db.deleteFrom('webhooks').execute();
    const body = { url: 'https://crm.example/hook', name: 'CRM' };
    if (name === 'addWebhook' || name === 'addApiKey') return { body };
    if (name === 'readApartment') return { params: { id: 1 } };
    if (name === 'readOrder') return { params: { id: 1000 } };
    if (name === 'revokeApiKey')
      return { params: { id: (await kalda.call('addApiKey', { token, body })).data.id } };

    const params = { id: (await kalda.call('addWebhook', { token, body })).data.id };
    if (name !== 'resendDelivery') return { params };
    return {
      params: { id: (await kalda.call('testWebhook', { token, params })).data.delivery_id },
    };
  },
} satisfies Area;
