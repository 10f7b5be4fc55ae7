import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { heldLayout } from '../../../src/designer/packages/held-layout';
import { planForPins } from '../../../src/domain/catalogue/plans';
import { claimNext } from '../../../src/server/base/jobs/queue';
import { runJob } from '../../../src/server/base/jobs/runner';
import { openPrinter } from '../../../src/server/files/printer';
import { ORDER_JOB, orderJobs } from '../../../src/server/orders/order-pdf';
import { accountsOn } from '../../support/accounts';
import { flatOn, person } from '../../support/packages';
import { readPdf } from '../../support/pdf';
import { openTestServer, type TestServer } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';

const PIN = { at: { x: 0.25, y: 0.75 }, note: '110 cm' };
const BLANK = { at: null, note: '' };
/** A cost price that no other figure looks like. */
const COST = /7[ ,.]?654[.,]?32/;

let server: TestServer;
let buyer, admin;

beforeAll(async () => {
  server = await openTestServer();
  const draft = new Draft('sadama')
    .setting('project', 'prices_with_vat', 'yes')
    .dropColumn('rooms', 'scene')
    .fill('materials', 'cost_price', '7654.32')
    .fill('apartments', 'buyers', 'buyer@example.com')
    .fill('apartments', 'status', 'sold');
  const row = draft.rows('materials').findIndex(([code]) => code === 'EL-2') + 1;
  await server.import(draft.set('materials', row, { unit_price: '49', install_price: '0' }));
  buyer = await person(server, { email: 'buyer@example.com' });
  admin = await person(server, { role: 'admin' });
});
afterAll(() => server.close());

const call = (name, options) => accountsOn(server).call(name, { token: buyer.token, ...options });
const slotIn = (things, slot: string) =>
  things.find(({ room, group }) => `${room}/${group}` === slot);

async function openFlat(apartment = 'A-9') {
  const flat = await flatOn(server, apartment);
  const save = (picks: Record<string, object>, body = {}) => {
    const selections = Object.entries(picks).map(([text, more]) => ({
      ...flat.pick(text),
      ...more,
    }));
    return flat.save(buyer, { selections, ...body });
  };
  return { ...flat, save, saved: async (picks, body?) => (await save(picks, body)).data.package };
}

test('fewer pins than pieces do not lower the count', async () => {
  const flat = await openFlat();
  const first = await flat.saved({ 'living/sockets=EL-2': { count: 3 } });
  const picks = { 'living/sockets=EL-2': { pins: [PIN] } };
  const { choices } = await flat.saved(picks, { package_id: first.id });
  expect(slotIn(choices, 'living/sockets')).toMatchObject({ count: 3, pins: [PIN, BLANK, BLANK] });
});

test('a selection without a count keeps the count and pins, or makes it 1', async () => {
  const flat = await openFlat();
  const first = await flat.saved({ 'living/sockets=EL-2': { count: 3, pins: [PIN] } });
  const picks = { 'living/sockets=EL-U': {}, 'living/dishwasher=DW-60': {} };
  const { choices } = await flat.saved(picks, { package_id: first.id });
  expect(slotIn(choices, 'living/sockets')).toMatchObject({
    material: 'EL-U',
    count: 3,
    pins: [PIN, BLANK, BLANK],
  });
  const others = ['living/dishwasher', 'living/fronts', 'bedroom/sockets'];
  expect(others.map((slot) => slotIn(choices, slot).count)).toEqual([1, 1, 0]);
});

test('in lists of selections, a slot at count 0 has none', async () => {
  const flat = await openFlat();
  const { id } = await flat.saved({
    'living/fronts=KF-W': { count: 0 },
    'living/sockets=EL-2': { count: 3 },
  });
  const query = { apartment_layout_id: flat.id };
  const { data } = await call('packageSelections', { params: { id }, query });
  const countsOf = (text: string) =>
    data.filter((one) => one.id === flat.pick(text).selection_id).map(({ count }) => count);
  expect([countsOf('living/fronts=KF-W'), countsOf('living/sockets=EL-2')]).toEqual([[], [3]]);

  const tabs = await call('tabs', { params: { project: 'sadama' }, query });
  const sauna = tabs.data.flatMap((tab) => tab.data).find(({ slug }) => slug === 'sauna');
  const material = { on_request: true, unit_price: null, install_price: null };
  expect(sauna).toMatchObject({ count: 0, selections: [{ selected: false, material }] });
});

test.each([
  [{ 'living/sockets=EL-2': { count: 11 } }, 'count: 0–10'],
  [{ 'living/floor=FL-001': { count: 0 } }, 'count: 1–1'],
  [{ 'living/sockets=EL-2': { count: 1.5 } }, 'count'],
  [{ 'living/sockets=EL-2': { count: 1, pins: [PIN, PIN] } }, 'pins: max 1'],
  [{ 'living/dimmers=EL-D': { pins: [PIN] } }, 'pins: max 0'],
  [{ 'living/sockets=EL-2': { pins: [{ at: { x: 1.01, y: 0 } }] } }, 'pins'],
  [{ 'living/sockets=EL-2': { pins: [{ at: null, note: 'x'.repeat(61) }] } }, 'note'],
  [{ 'living/dimmers=EL-D': { count: 1 }, 'bedroom/dimmers=EL-D': { count: 2 } }, 'applies_to_all'],
])('%j is refused', async (picks, cause) => {
  const { status, text } = await (await openFlat()).save(picks);
  expect(status).toBeGreaterThanOrEqual(400);
  expect(text).toContain(cause);
});

test('what is on request cannot be confirmed, and its card says so', async () => {
  const flat = await openFlat('A-7');
  const { id } = await flat.saved({ 'living/floor=FL-900': {} });
  expect((await flat.confirm(buyer, id)).text).toContain('price-on-request');
  const { data } = await call('duplicatePackage', {
    params: { id },
    query: { apartment_layout_id: flat.id },
  });
  // The floor is not in the stage that is due.
  expect(data).toMatchObject({ can_confirm: true, package: { has_on_request: true } });

  const board = await call('board', { token: admin.token, params: { project: 'sadama' } });
  const marked = board.data.apartments.filter(({ has_on_request }) => has_on_request);
  expect(marked).toMatchObject([{ number: '7', state: 'designing' }]);
});

test('prices with VAT are ordered as written, with their pins, and no cost price gets out', async () => {
  const flat = await openFlat('A-8');
  const { id } = await flat.saved({ 'hall/sockets=EL-2': { pins: [PIN, PIN, BLANK] } });
  const { selection_id } = (await flat.addSpecial(admin, id, 'living/dishwasher')).data;
  const body = { selectedLocale: 'en', label: 'Drawer dishwasher', unit_price: '1 000' };
  await call('updateSpecial', { token: admin.token, params: { id: selection_id }, body });

  const query = { apartment_layout_id: flat.id };
  const draftPdf = await call('designPdf', { body: { ...query, package_id: id } });
  const confirmed = await flat.confirm(buyer, id, await flat.shown(buyer, id));
  const { order } = confirmed.data;
  expect(order.total_cents).toBe(3 * 4_900 + 100_000);
  expect(slotIn(order.lines, 'hall/sockets')).toMatchObject({
    quantity: '3',
    pins: [PIN, PIN, BLANK],
  });
  expect((await flat.holdings(buyer)).packages[0].specials[0].cents).toBe(100_000);

  const { db } = server.storage;
  expect(JSON.stringify(await db.selectFrom('order_revisions').selectAll().execute())).toMatch(
    COST,
  );
  const replies = [
    confirmed,
    await server.get(`/api/start?company=1&project=sadama&layout=${flat.id}`),
    await call('materials', { query: { company: 1, project: 'sadama' } }),
    await call('tabs', { params: { project: 'sadama' }, query }),
    await call('holdings', { query }),
    await call('apartments', {}),
    await call('exportUser', {}),
  ];
  for (const { status, text } of replies) {
    expect(status).toBe(200);
    expect(text).not.toMatch(COST);
    expect(text).not.toMatch(/cost_?price/i);
  }

  const printer = openPrinter(server.storage);
  onTestFinished(() => printer.close());
  const jobs = orderJobs(server.storage, printer);
  await runJob(db, await claimNext(db, [ORDER_JOB]), jobs, expect.unreachable);
  const [receipt] = await server.newMails(buyer.email);
  expect(receipt.text + receipt.html).not.toMatch(COST);
  const draft = (await server.app.inject(draftPdf.data.url)).rawPayload;
  for (const bytes of [draft, receipt.attachments[0].content]) {
    const { text } = await readPdf(bytes);
    expect(text).toContain('147,00');
    expect(text).not.toMatch(COST);
  }
});

test('an order keeps its photos and the plan of its pins, though plans are not printed', async () => {
  const own = await openTestServer();
  onTestFinished(() => own.close());
  const draft = new Draft('sadama')
    .setting('project', 'show_plans_in_pdf', 'no')
    .fill('layouts', 'plan', 'plan.svg')
    .fill('materials', 'photos', 'photo.svg')
    .fill('apartments', 'buyers', 'buyer@example.com')
    .fill('apartments', 'status', 'sold');
  const drawn = (width: number) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="90"><circle r="9"/></svg>`;
    return { 'plan.svg': svg, 'photo.svg': svg };
  };
  await own.import(draft, drawn(100));
  const owner = await person(own, { email: 'buyer@example.com' });
  const flat = await flatOn(own, 'A-9');
  const selections = [{ ...flat.pick('living/sockets=EL-2'), pins: [PIN] }];
  const { id } = (await flat.save(owner, { selections })).data.package;
  await flat.confirm(owner, id, { stage: 'wiring' });
  await own.import(draft.fill('layouts', 'electrical_plan', 'plan.svg'), drawn(120));
  const { plans } = heldLayout(await own.layout('A-9'), await flat.holdings(owner));
  expect(planForPins(plans).picture).toEqual(flat.layout.plans[0].picture);
  await flat.confirm(owner, id);

  const { order } = (await flat.holdings(owner)).packages.find((held) => held.order);
  const picturesIn = ({ plans, materials }) => [plans[0].picture, materials[0].photos[0]];
  const frozen = [order.pin_plan, slotIn(order.lines, 'living/sockets').swatch];
  expect(frozen).toEqual(picturesIn(flat.layout));
  expect(frozen).not.toContainEqual(picturesIn(await own.layout('A-9'))[0]);
});
