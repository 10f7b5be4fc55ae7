import Papa from 'papaparse';
import { afterEach, beforeEach, vi } from 'vitest';
import type { EndpointName } from '../../../src/contract/endpoints';
import { postForm, type Person } from '../../support/packages';
import { openSadama, sadama } from '../orders-site';

type Site = Awaited<ReturnType<typeof openSadama>>;
type Home = Awaited<ReturnType<Site['home']>>;
type Files = Record<string, Buffer>;

export const LAST_DAY = '2099-01-01';

/** The sample, in which A-1 has a co-buyer. */
export const withCoBuyer = () =>
  sadama().set('apartments', 2, { buyers: 'buyer-a1@example.com|co@example.com' });

/** A new server for each test around this call, with A-1 as `a1`. */
export function withRequests(database: string, variables = {}) {
  const held = {} as Site & { a1: Home };
  beforeEach(async () => {
    const site = await openSadama(database, withCoBuyer(), variables);
    Object.assign(held, site, { a1: await site.home('A-1') });
    return () => site.server.close();
  });
  afterEach(() => void vi.useRealTimers());

  const as = ({ token }: Person, name: EndpointName, id = 0, body?: object, fileId = 0) =>
    held.call(name, { token, params: { id, fileId, project: 'sadama' }, body });
  const ask = (fields: Record<string, string | Buffer>, { buyer, flat } = held.a1) =>
    postForm(held.server, buyer, '/api/requests', {
      apartment_layout_id: String(flat.id),
      ...fields,
    });
  const offer = (id: number, lines: object[], terms = {}, files: Files = {}, by = held.admin) =>
    postForm(held.server, by, `/api/office/requests/${id}/offers`, {
      terms: JSON.stringify({ lines, last_day: LAST_DAY, ...terms }),
      ...files,
    });
  const accept = ({ id, open_offer }, by = held.a1.buyer) =>
    as(by, 'acceptOffer', id, { offer_id: open_offer.id, expected_digest: open_offer.digest });

  async function offered(lines: object[], terms = {}, home = held.a1, files: Files = {}) {
    const { id } = (await ask({ room: 'living', text: 'What would it cost?' }, home)).data;
    const reply = await offer(id, lines, terms, files);
    if (!reply.data) throw new Error(reply.text);
    return reply.data;
  }

  return Object.assign(held, {
    ...{ as, ask, offer, accept, offered },
    states: async (by = held.a1.buyer) => (await as(by, 'requests')).data.map(({ state }) => state),
    /** The rows of one apartment of building A in the order list's CSV. */
    async listed(apartment: string) {
      const { url } = (await as(held.admin, 'orderList', 0, { format: 'csv' })).data;
      const { body } = await held.server.app.inject(url);
      const rows = Papa.parse<Record<string, string>>(body.trim(), { header: true }).data;
      return rows.filter((row) => row.building === 'A' && row.apartment === apartment);
    },
  });
}
