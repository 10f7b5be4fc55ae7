// A building in use, with what a quiet site lacks: a void order, waiting mail, links and browsers.
// All people and prices are invented.
import { expect, vi } from 'vitest';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { hashOf } from '../../src/server/base/hash';
import { startServer } from '../../src/server/start-server';
import { overHttp } from '../support/over-http';
import { jobsDone, PATIENCE, soldProject } from '../operating/sites';
import { startSmtpServer } from '../support/mail';
import { flatOn, PDF, person, upload } from '../support/packages';
import { KALDA, SERVER } from '../support/server';

const [MARI, JAAN, KATI, INVITED, GUEST, NEWCOMER] = 'mari jaan kati invited guest newcomer'
  .split(' ')
  .map((name) => `${name}@example.com`);

/** T-1 has two buyers, and a second planning variant without room b. */
function workbook() {
  const draft = soldProject(4)
    .add('layouts', { layout: 'M', name_en: 'Open plan' })
    .set('apartments', 3, { layouts: 'L|M', buyers: `${MARI}|${JAAN}` })
    .set('apartments', 4, { buyers: KATI })
    .set('apartments', 5, { buyers: INVITED });
  for (const sheet of ['rooms', 'quantities']) {
    const rows = draft.rows(sheet).filter(([layout, room]) => layout === 'L' && room !== 'b');
    draft.rows(sheet).push(...rows.map(([, ...cells]) => ['M', ...cells]));
  }
  return draft;
}

async function keepOrders(site, server, open) {
  const { accounts, call } = server;
  const { token, user } = (await accounts.register(MARI)).data;
  await accounts.verify(await vi.waitUntil(() => accounts.lastLink(MARI), PATIENCE), token);
  const mari = { id: user.id, email: MARI, token };
  const admin = await person(site, { role: 'admin', name: 'Aadu Admin', email: 'a@example.com' });
  const asAdmin = async (name, params, body) => {
    const reply = await call(name, { token: admin.token, params, body });
    expect(reply.status, reply.text).toBe(200);
    return reply.data;
  };

  const flat = await flatOn(server, 'T-1');
  async function order(choice: string, label: string) {
    const { id } = await flat.saved(mari, choice);
    const special = (await flat.addSpecial(admin, id, 'c/door')).data.selection_id;
    const texts = { selectedLocale: 'en', label, unit_price: '1 200,50' };
    await asAdmin('updateSpecial', { id: special }, texts);
    const [file] = (await upload(server, admin, special, { 'drawing.pdf': PDF })).data.files;
    const { order } = (await flat.confirm(mari, id)).data;
    await jobsDone(site);
    const pdfHash = hashOf(await server.pdf(mari, id));
    return { id: order.id, packageId: id, total: order.total_cents, pdfHash, special, file };
  }
  const voided = await order('a/floor=F3', 'Ash door');
  await asAdmin('voidOrder', { id: voided.id }, { reason: 'Ordered the wrong floor' });
  // While nothing is agreed, and so locked.
  const buyer = await open('/en/auth');
  await (await buyer.loadAccount()).signingIn.logIn(MARI, 'correct horse 42');
  const editing = await open(`/en/${voided.packageId}/a`, buyer.world.stored);
  editing.choose('b/floor=F2');
  const confirmed = await order('a/floor=F2', 'Oak door');

  const rename = { name: 'Nursery', apartment_layout_id: flat.id };
  await asAdmin('renameRoom', { roomId: flat.roomId('b') }, rename);
  const draft = await (await flatOn(server, 'T-1', 1)).saved(mari, 'a/floor=F3');
  await jobsDone(site);
  return { mari, admin, voided, confirmed, draft, asAdmin, editing };
}

/** Each kind of mail, which the mail server turns away for now. */
async function keepWaitingMail(site, server, { asAdmin }, designLink: string) {
  const { accounts, call } = server;
  const kati = await person(site, { name: 'Kati Karu', email: KATI });
  const flat = await flatOn(server, 'T-2');
  await flat.confirm(kati, (await flat.saved(kati, 'b/floor=F2')).id);

  const neighbour = await person(site, { email: 'buyer-4@example.com' });
  const nextDoor = await flatOn(server, 'T-4');
  const { order } = (await nextDoor.confirm(neighbour, nextDoor.packageId('plus'))).data;
  await vi.waitUntil(
    async () => server.pdf(neighbour, (await nextDoor.holdings(neighbour)).packages[0].id),
    PATIENCE,
  );
  await asAdmin('voidOrder', { id: order.id }, { reason: 'The sale fell through' });

  const apartment_ids = [(await site.layout('T-3')).apartment.id];
  await asAdmin('inviteBuyers', { project: 'corners' }, { apartment_ids });
  const body = { email: GUEST, homeDesignerUrl: designLink, lang: 'en', companyId: 1 };
  expect((await call('guestLink', { body })).status).toBe(200);
  await accounts.sendReset(MARI);
  return [KATI, neighbour.email, INVITED, GUEST, MARI];
}

export async function keepBuilding(site, open) {
  const { settings, storage } = site;
  await site.import(workbook());
  let running = await startServer(settings, storage);
  const server = overHttp(site, () => running.origin);
  const { asAdmin, editing, ...orders } = await keepOrders(site, server, open);

  const { token } = (await server.accounts.register(NEWCOMER)).data;
  const link = await vi.waitUntil(() => server.accounts.lastLink(NEWCOMER), PATIENCE);
  const visitor = await open('/');
  visitor.choose('a/floor=F2');
  const long = `${KALDA}/#${formatSharedRoute(visitor.state())}`;
  const short = (await server.call('shortLink', { body: { url: long } })).data.url;
  await jobsDone(site);
  await running.stop();

  const refused = new Set<string>();
  const smtp = await startSmtpServer({ refuse: ({ to }) => (refused.add(to), 'Try later') });
  running = await startServer({ ...settings, smtpUrl: smtp.url }, storage);
  const waiting = await keepWaitingMail(site, server, { asAdmin }, long);
  await vi.waitFor(() => expect([...refused].sort()).toEqual(waiting.toSorted()), PATIENCE);
  await running.stop();
  await smtp.stop();

  return {
    ...orders,
    waiting,
    newcomer: { email: NEWCOMER, token, link },
    links: { long, short: short.replace(SERVER, '') },
    browsers: {
      visitor: { route: visitor.route(), stored: Object.fromEntries(visitor.world.stored) },
      editing: { route: editing.route(), stored: Object.fromEntries(editing.world.stored) },
    },
  };
}
