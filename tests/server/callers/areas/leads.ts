import { flatOn, person } from '../../../support/packages';
import { ADMIN_ONLY, STAFF_ONLY, type Area } from '../area';

export default {
  rows: {
    listLeads: STAFF_ONLY,
    readLead: STAFF_ONLY,
    markLead: STAFF_ONLY,
    removeLead: ADMIN_ONLY,
    leadList: STAFF_ONLY,
    noticeChoices: STAFF_ONLY,
    chooseNotices: STAFF_ONLY,
  },
  servesClients: true,
  async request(name, customer, { server, kalda }) {
    await (await flatOn(server, 'A-3')).save(customer, { wants_quote: true });
    const { token } = await person(server, { role: 'designer' });
    const [{ id }] = (await kalda.call('listLeads', { token })).data.leads;
    const bodies: Record<string, object> = {
      markLead: { is_handled: true },
      leadList: { format: 'csv' },
      chooseNotices: { leads: 'never' },
    };
    return { params: { id, project: 'kalda' }, body: bodies[name] };
  },
} satisfies Area;
