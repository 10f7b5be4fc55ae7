// A seeded history of three apartments, made of all that can happen to an order.
import fc from 'fast-check';
import { person, postForm } from '../../support/packages';
import { overdue, withUnitPrices } from '../orders-site';
import { openPapers, plainSadama, wanted } from './papers-site';

export const STAGES = ['wiring', 'tiling', 'finishes', 'kitchen'];
const HOMES = ['A-1', 'A-2', 'B-1'];
const WISHES = wanted(
  ...['living/sockets=EL-U*3', 'living/sockets=EL-2*1', 'living/sockets=EL-2*0'],
  ...['bathroom/taps=TP-K', 'bathroom/taps=TP-C', 'bathroom/wall-tile=BT-30'],
  ...['bathroom/heating=HT-1*1', 'bathroom/heating=HT-1*0'],
  ...['living/floor=FL-004', 'living/floor=FL-006'],
  ...['living/worktop=WT-1*0', 'living/worktop=WT-3*1'],
);
const OFFERED = [
  { room: 'bathroom', group: 'sauna', material: 'SA-1', price: '2 500' },
  { room: 'living', group: 'floor', name: 'Cork', price: '1500' },
  { room: 'living', stage: 'tiling', name: 'Door turned round', price: '120,50' },
];
const SUCCESSORS = [
  ['TP-C', 'TP-K'],
  ['BT-10', 'BT-20'],
];
const HOW_OFTEN = {
  ...{ confirm: 3, change: 3, invoice: 3, offer: 3, special: 2, substitute: 1 },
  ...{ 'close out': 1, resell: 1, void: 1, import: 1, send: 1 },
};
const ACTIONS = Object.entries(HOW_OFTEN).flatMap(([name, times]) => Array(times).fill(name));

function base() {
  const draft = overdue(plainSadama(), 'wiring', 'tiling').fill(
    'apartments',
    'buyers',
    'buyer@example.com',
  );
  const isKept = (building: string, number: string) =>
    building === 'building' || HOMES.includes(`${building}-${number}`);
  for (const sheet of ['apartments', 'roombook']) {
    draft.sheets[sheet] = draft
      .rows(sheet)
      .filter(([building, number]) => isKept(building, number));
  }
  delete draft.sheets.deadlines;
  return draft;
}

export async function openHistory(database: string, steps: number) {
  const numbers = fc.sample(fc.nat(1_000_000), { seed: 21, numRuns: steps * 20, unbiased: true });
  const pick = <Thing>(things: Thing[]): Thing => things[(numbers.pop() as number) % things.length];
  const site = await openPapers(database, base());
  const { ask, admin, server } = site;
  const buyer = await person(server, { email: 'buyer@example.com' });
  const asBuyer = (name, id: number, body?: object) =>
    site.call(name, { token: buyer.token, params: { id }, body });
  const homes = [];
  for (const name of HOMES) homes.push({ ...(await site.home(name, buyer)), name });

  const actions = {
    async confirm({ save, flat }) {
      const saved = await save([pick(WISHES), pick(WISHES), pick(WISHES)]);
      if (saved) await flat.confirm(admin, saved.id, { stage: pick(STAGES), user_id: buyer.id });
    },
    async special({ save, flat }) {
      const saved = await save([]);
      const id =
        saved && (await flat.addSpecial(admin, saved.id, 'living/splashback')).data?.selection_id;
      if (!id) return;
      await ask('updateSpecial', { selectedLocale: 'en', label: 'Marble', unit_price: '900' }, id);
      await flat.confirm(admin, saved.id, { user_id: buyer.id });
    },
    async offer({ flat }) {
      const question = { apartment_layout_id: String(flat.id), room: 'living', text: 'How much?' };
      const { id } = (await postForm(server, buyer, '/api/requests', question)).data;
      const terms = JSON.stringify({ lines: [pick(OFFERED)], last_day: '2099-01-01' });
      const { open_offer } = (
        await postForm(server, admin, `/api/office/requests/${id}/offers`, { terms })
      ).data;
      await asBuyer('acceptOffer', id, {
        offer_id: open_offer.id,
        expected_digest: open_offer.digest,
      });
    },
    async substitute() {
      const [material, replaced_by] = pick(SUCCESSORS);
      await server.import(base().change('materials', material, { replaced_by }));
      await ask('substitute', { material, reason: 'Discontinued' });
      for (const { id } of (await asBuyer('waitingChanges', 0)).data) {
        await asBuyer(pick(['acceptChange', 'acceptChange', 'declineChange']), id, {});
      }
    },
    change: ({ change, order }) => change(order?.revisions.length ?? 1, [pick(WISHES)]),
    async 'close out'({ id }) {
      const { data } = await ask('previewCloseOut', { stage: 'tiling', apartment_ids: [id] });
      await ask('closeOut', { stage: 'tiling', apartments: data });
    },
    async resell({ id, order }) {
      await ask('resell', { follows: order?.revisions.length ?? 1 }, id);
      await ask('addBuyer', { email: buyer.email }, id);
    },
    void: ({ order }) => ask('voidOrder', { reason: 'Off' }, order?.id),
    import() {
      const draft = base().setting('project', 'vat', pick(['22', '24']));
      return server.import(withUnitPrices(draft, { 'EL-U': pick(['48.15', '71']) }));
    },
    async invoice() {
      const { rows } = (await ask('invoiceRows')).data;
      if (rows.length === 0) return;
      const ids = [pick<{ id }>(rows).id];
      await ask('markInvoiceRows', { ids, step: 'invoice', invoice_number: '1' });
    },
    async send() {
      await ask('markPurchasesSent', {});
      history.sent = (await ask('purchaseList', {})).data.rows;
    },
  };
  const history = { sent: undefined, step: () => actions[pick(ACTIONS)](pick(homes)) };
  return { site, homes, history };
}
