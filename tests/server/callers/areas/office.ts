import { flatOn, person } from '../../../support/packages';
import { ADMIN_ONLY, OK, STAFF_ONLY, type Area } from '../area';

export default {
  rows: {
    officeProjects: STAFF_ONLY,
    board: STAFF_ONLY,
    findCustomers: STAFF_ONLY,
    addBuyer: STAFF_ONLY,
    removeBuyer: STAFF_ONLY,
    setDeadline: STAFF_ONLY,
    moveDeadlines: STAFF_ONLY,
    inviteBuyers: STAFF_ONLY,
    remindBuyers: STAFF_ONLY,
    mailStatus: STAFF_ONLY,
    listMails: STAFF_ONLY,
    resendMail: STAFF_ONLY,
    orderList: STAFF_ONLY,
    // No job runs here, so staff get in only to hear that the PDF is still to be made.
    orderPdf: STAFF_ONLY.map((outcome) => (outcome === OK ? 'pdf-not-ready' : outcome)),
    // The order has no special solution, which only staff get far enough to hear.
    orderFile: STAFF_ONLY.map((outcome) => (outcome === OK ? 'not-found' : outcome)),
    apartmentChoices: STAFF_ONLY,
    voidOrders: STAFF_ONLY,
    voidOrder: ADMIN_ONLY,
    auditTrail: STAFF_ONLY,
    listStaff: ADMIN_ONLY,
    addStaff: ADMIN_ONLY,
    changeRole: ADMIN_ONLY,
    removeStaff: ADMIN_ONLY,
  },
  servesClients: true,
  async request(name, { email, ...customer }, { server, kalda }) {
    const flat = await flatOn(server, 'A-5');
    const params = { project: 'kalda', id: flat.layout.apartment.id };
    if (name === 'findCustomers') return { query: { search: email } };
    if (name === 'addBuyer' || name === 'removeBuyer') return { params, body: { email } };
    if (name === 'setDeadline') return { params, body: { deadline: '2099-01-31' } };
    if (name === 'moveDeadlines')
      return { params, body: { apartment_ids: [params.id], deadline: '2099-02-28' } };
    if (name === 'inviteBuyers' || name === 'remindBuyers')
      return { params, body: { apartment_ids: [params.id] } };
    if (name === 'orderFile') return { params: { ...params, fileId: 1 } };
    if (name === 'orderList') return { params, body: { format: 'csv' } };
    if (name === 'addStaff') return { body: { email: kalda.newEmail(), role: 'designer' } };
    if (name === 'changeRole' || name === 'removeStaff') {
      const { id } = await person(server, { role: 'designer' });
      return { params: { id }, ...(name === 'changeRole' && { body: { role: 'admin' } }) };
    }
    if (name !== 'orderPdf' && name !== 'voidOrder') return { params };

    const { token } = await person(server, { role: 'admin' });
    // The previous caller's order is still in the way, unless they could void it.
    const { apartments } = (await kalda.call('board', { token, params })).data;
    const earlier = apartments.find(({ id }) => id === params.id).order;
    const body = { reason: 'The sale is off' };
    if (earlier) await kalda.call('voidOrder', { token, params: { id: earlier.id }, body });
    await kalda.call('addBuyer', { token, params, body: { email } });
    const { order } = (await flat.confirm({ email, ...customer }, flat.packageId('urban'))).data;
    await kalda.call('removeBuyer', { token, params, body: { email } });
    return { params: { id: order.id }, body };
  },
} satisfies Area;
