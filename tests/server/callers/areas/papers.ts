import { ENDPOINTS } from '../../../../src/contract/endpoints';
import { person } from '../../../support/packages';
import { ADMIN_ONLY, reaching, STAFF_ONLY, type Area } from '../area';

export default {
  rows: {
    purchaseList: STAFF_ONLY,
    purchaseFile: STAFF_ONLY,
    markPurchasesSent: STAFF_ONLY,
    sentPurchaseFile: STAFF_ONLY,
    forgetSentPurchases: STAFF_ONLY,
    printRoomCards: STAFF_ONLY,
    roomCardsProgress: STAFF_ONLY,
    invoiceRows: STAFF_ONLY,
    markInvoiceRows: reaching(STAFF_ONLY, 'not-found'),
    invoiceFile: STAFF_ONLY,
    insights: ADMIN_ONLY,
  },
  async request(name, _customer, { server, kalda }) {
    const params = { project: 'kalda', id: 0 };
    const body = { buildings: ['C'], format: 'csv', ids: ['999999-1'], step: 'pay' };
    const maker = { sentPurchaseFile: 'markPurchasesSent', roomCardsProgress: 'printRoomCards' }[
      name
    ];
    if (maker) {
      const { token } = await person(server, { role: 'designer' });
      params.id = (await kalda.call(maker, { token, params, body })).data.id;
    }
    return { params, body: ENDPOINTS[name].method === 'GET' ? undefined : body };
  },
} satisfies Area;
