import { afterEach, expect, test, vi } from 'vitest';
import { createDrawingUp } from '../../src/designer/changes/drawing-up';
import { roomGroups } from '../../src/designer/design/room-groups';
import { totalOf } from '../../src/designer/design/totals';
import { hasUnsavedChanges, savesInPlace } from '../../src/designer/design/unsaved';
import { confirmability } from '../../src/designer/packages/confirmability';
import { createConfirming } from '../../src/designer/packages/confirming';
import { designBody } from '../../src/designer/packages/design-body';
import { createPackageSync } from '../../src/designer/packages/package-sync';
import { createPackages } from '../../src/designer/packages/packages';
import {
  forcedBy,
  newerDraft,
  stageOffer,
  withStandardInOverdue,
} from '../../src/designer/packages/stage-offer';
import { summaryOf } from '../../src/designer/packages/summary';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { restoreDesign, startDesign } from '../../src/domain/design/choose';
import { findSlot } from '../../src/domain/design/design';
import { withAgreed } from '../../src/domain/order/agreed';
import { sadama } from '../server/orders-site';
import { accountsOn } from '../support/accounts';
import { flatOn } from '../support/packages';
import { openTestServer } from '../support/server';
import { useKalda } from './open-designer';
import { holdingsOf, loggedIn, logIn } from './people';

const PARTNER = 'partner@example.com';

/** Every apartment is sold, and A-13 to two buyers. */
function workbook() {
  const draft = sadama();
  for (const [at, [building, number]] of draft.rows('apartments').entries()) {
    if (building !== 'A') continue;
    const buyers = `buyer-a${number}@example.com${number === '13' ? `|${PARTNER}` : ''}`;
    draft.set('apartments', at + 1, { status: 'sold', buyers });
  }
  return draft;
}

const site = useKalda(async () => {
  const server = await openTestServer();
  await server.import(workbook());
  return server;
});
afterEach(() => void vi.useRealTimers());

const visit = (apartment: string, route = '/en/standard/summary', stored?: Map<string, string>) =>
  site.open(route, { project: 'sadama', apartment }, '', stored);

async function openAs(
  apartment: string,
  route?: string,
  email = `buyer-a${apartment}@example.com`,
) {
  const designer = await visit(apartment, route, (await loggedIn(site.server, email)).stored);
  await holdingsOf(designer);
  const { part } = await designer.loadAccount();
  const [{ saving }, confirming] = [part(createPackages), part(createConfirming)];
  const work = () => designer.state().work;
  return {
    ...{ ...designer, work, saving, confirming },
    offer: (stage?: string) => stageOffer(work(), designer.state().holdings, stage),
    stands: () => confirmability(work(), designer.state().holdings),
    async save(name: string, ...choices: string[]) {
      choices.forEach(designer.choose);
      await saving.saveAs(name);
      await designer.rest();
    },
    confirm(stage?: string) {
      confirming.$stage.set(stage);
      return confirming.confirm();
    },
  };
}

async function staffCall(name: string, request: object) {
  const { token } = await loggedIn(site.server, 'admin@example.com', 'admin');
  return accountsOn(site.server).call(name, { token, ...request });
}

test('a stage is confirmed alone, and the package stays open until the last', async () => {
  const buyer = await openAs('1');
  await buyer.save('Ours', 'living/sockets=EL-U', 'bathroom/taps=TP-B');
  const total = totalOf(buyer.work());
  expect(buyer.offer()).toMatchObject({ stages: [{ code: 'wiring' }], amountCents: 11739 });
  await buyer.confirm();
  expect(buyer.state().holdings.order.total_cents).toBe(11739);
  expect([buyer.stands(), totalOf(buyer.work())]).toEqual(['ready', total]);
  expect(buyer.eventsOf('confirm')).toEqual([]);

  const tiling = buyer.offer();
  expect(tiling).toMatchObject({ amountCents: 41910, totalCents: 11739 + 41910 });
  expect(forcedBy(buyer.work(), tiling)).toMatchObject([
    { before: { material: 'HD-S', cents: 0 }, after: { material: 'HD-B', cents: 14843 } },
  ]);
  await buyer.confirm('kitchen');
  expect(buyer.stands()).toBe('confirmed');
  expect(buyer.eventsOf('confirm')).toMatchObject([{ total_cents: total }]);
  expect(buyer.state().holdings.order.total_cents).toBe(total);
});

test('agreed slots are locked in every package, for the buyer and for nobody else', async () => {
  const first = await openAs('4');
  await first.save('Ours', 'bathroom/taps=TP-K');
  await first.confirm('tiling');

  const buyer = await openAs('4', '/en/urban/summary');
  const held = (one) => [one.held('bathroom/taps'), one.held('living/handles')];
  expect(held(buyer)).toEqual(['TP-K', 'HD-B']);
  buyer.choose('bathroom/taps=TP-C');
  buyer.choosing.choosePackage('nordic');
  expect(held(buyer)).toEqual(['TP-K', 'HD-K']);
  expect(hasUnsavedChanges(buyer.work())).toBe(false);
  const sent = designBody(buyer.work(), buyer.state()).selections;
  expect(sent).not.toContainEqual(
    expect.objectContaining((await flatOn(site.server, 'A-4')).pick('bathroom/taps=TP-K')),
  );

  await (await buyer.loadAccount()).signingIn.logOut();
  await buyer.rest();
  expect([...held(buyer), buyer.work().layout.order]).toEqual(['TP-C', 'HD-S', undefined]);
  buyer.choose('bathroom/taps=TP-B');
  buyer.choose('living/wall=0340');
  buyer.router.goToAccount('/auth');
  await logIn(site.server, buyer, 'buyer-a4@example.com');
  expect([...held(buyer), buyer.held('living/wall')]).toEqual(['TP-K', 'HD-K', '0340']);
  expect(held(await openAs('4', undefined, 'stranger@example.com'))).toEqual(['TP-C', 'HD-S']);
});

test('an agreed special solution, a fee and a slot that is gone all show, and add up', async () => {
  const first = await openAs('5');
  await first.save('Ours', 'bedroom/sockets=EL-U');
  const { id } = first.work().saved;
  const flat = await flatOn(site.server, 'A-5');
  const admin = await loggedIn(site.server, 'admin@example.com', 'admin');
  const special = (await flat.addSpecial(admin, id, 'bathroom/taps')).data.selection_id;
  const body = { label: 'Bronze', unit_price: '500', selectedLocale: 'en' };
  await staffCall('updateSpecial', { params: { id: special }, body });
  await (await openAs('5', `/en/${id}/summary`)).confirm('tiling');
  const choices = [{ room: 'bedroom', group: 'sockets', count: 2 }];
  await staffCall('drawUpChange', {
    params: { id: flat.layout.apartment.id },
    body: { follows: 1, choices, for_buyer: true },
  });
  const draft = workbook();
  const row = draft.rows('quantities').findIndex((one) => /^2A,bedroom,sockets/.test(one.join()));
  await site.server.import(draft.set('quantities', row + 1, { group: 'heating' }));

  const buyer = await openAs('5');
  buyer.choose('living/wall=0340');
  const taps = roomGroups(buyer.work(), 'bathroom').find(({ group }) => group.code === 'taps');
  expect(taps).toMatchObject({ options: [], agreed: { special: { id: special } } });
  const { lines, revisions, total_cents } = summaryOf(buyer.work());
  expect(lines).toContainEqual(expect.objectContaining({ ...choices[0], cents: 2 * 11739 }));
  expect(buyer.held('bedroom/heating')).toBeUndefined();
  expect(revisions.map(({ fee_cents }) => fee_cents)).toEqual([0, 9300]);
  expect(lines.reduce((sum, { cents }) => sum + cents, 9300)).toBe(total_cents);

  const reloaded = await openAs('5', buyer.route());
  expect([totalOf(reloaded.work()), reloaded.notice()]).toEqual([total_cents, undefined]);
  const visitor = await visit('5', formatSharedRoute(buyer.state()));
  expect([visitor.held('living/wall'), visitor.notice()]).toEqual(['0340', undefined]);
  await buyer.save('Second');
  await buyer.confirm('kitchen');
  expect(buyer.state().holdings.order.total_cents).toBe(total_cents);
  await site.server.import(workbook());
});

test('in another planning variant the buyer is told which is fixed', async () => {
  const buyer = await openAs('2');
  await buyer.save('Ours', 'living/sockets=EL-U');
  await buyer.confirm();
  const [fixed, other] = buyer.work().layout.variants;
  await buyer.router.switchVariant(other.id);
  await buyer.rest();
  expect([buyer.notice(), buyer.stands()]).toEqual([{ kind: 'variant' }, 'already-confirmed']);
  expect(buyer.work().layout.order).toBeUndefined();
  await buyer.router.switchVariant(fixed.id);
  await buyer.rest();
  expect([totalOf(buyer.work()), buyer.stands()]).toEqual([11739, 'ready']);
});

test('a price on request stops only its own stage', async () => {
  const buyer = await openAs('8');
  await buyer.save('Ours', 'living/floor=FL-900');
  expect(buyer.stands()).toBe('ready');
  await buyer.confirm('tiling');
  expect(buyer.stands()).toBe('price-on-request');
});

test('an overdue stage gets the standard only when the buyer takes it', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2035-02-01T12:00:00Z') });
  const buyer = await openAs('12');
  await buyer.save('Ours', 'bathroom/heating=HT-2', 'bathroom/taps=TP-B');
  const standard = () => withStandardInOverdue(buyer.work(), buyer.offer(), buyer.state().holdings);
  expect(buyer.offer().stages.map(({ code }) => code)).toEqual(['wiring', 'tiling']);
  expect(standard()).toBeDefined();
  await buyer.confirm();
  expect(buyer.state().holdings.order).toBeNull();

  buyer.confirming.$stage.set('finishes');
  await buyer.confirming.takeStandard();
  await buyer.rest();
  expect([standard(), buyer.state().page.modal]).toEqual([undefined, 'confirm']);
  expect(buyer.confirming.$stage.get()).toBe('finishes');
  await buyer.confirm();
  expect(buyer.state().holdings.order.total_cents).toBe(41910);
});

test("a co-buyer's draft can be opened and copied, and a newer one is mentioned", async () => {
  const buyer = await openAs('13');
  await buyer.save('Mine', 'living/wall=0340');
  const partner = await openAs('13', undefined, PARTNER);
  await partner.save('Theirs', 'living/wall=0412');
  expect(newerDraft(partner.work(), partner.state().holdings)).toBeUndefined();

  const again = await openAs('13', `/en/${buyer.work().saved.id}/summary`);
  const newer = newerDraft(again.work(), again.state().holdings);
  expect(newer).toMatchObject({ name: 'Theirs', co_buyer: 'partner' });
  await again.router.openSavedPackage(newer.id);
  expect([again.held('living/wall'), again.stands()]).toEqual(['0412', 'not-own']);
  expect(savesInPlace(again.work())).toBe(false);
  await again.save('Copy');
  expect([again.held('living/wall'), again.stands()]).toEqual(['0412', 'ready']);
});

test('a stage that the partner confirms first closes the dialog, and orders no other', async () => {
  const [buyer, partner] = [await openAs('13'), await openAs('13', undefined, PARTNER)];
  await buyer.save('Socket', 'living/sockets=EL-U');
  buyer.router.showModal('confirm');
  await partner.confirm();
  expect(await buyer.confirm()).toBe('overtaken');
  expect(buyer.state().page.modal).toBeUndefined();
  expect(buyer.state().holdings.order.revisions).toHaveLength(1);
});

test("an offer's special solution leaves the group's other rooms as they are", async () => {
  const buyer = await openAs('29');
  const { layout } = buyer.work();
  const [living, bedroom] = layout.priceList.slots.filter(({ group }) => group === 'dimmers');
  const special = { ...living, material: 'special', count: 1, pins: [], cents: 24_800 };
  const groups = layout.priceList.groups.map(({ code }) => code);
  const priceList = withAgreed(layout.priceList, { lines: [special], totalCents: 24_800 }, groups);
  const locked = startDesign(priceList, 'standard');
  const { design } = restoreDesign(priceList, 'standard', locked.choices);
  expect(findSlot(design.choices, bedroom).count).toBe(0);

  const shown = roomGroups({ layout: { ...layout, priceList }, design }, living.room);
  expect(shown.find(({ group }) => group.code === 'dimmers').selected.cents).toBe(24_800);
  const pricesIn = (work) =>
    roomGroups(work, bedroom.room)
      .find(({ group }) => group.code === 'dimmers')
      .options.map(({ cents }) => cents);
  const [beside, inBoth] = [{ layout: { ...layout, priceList }, design }, buyer.work()].map(
    pricesIn,
  );
  expect(beside).toEqual(inBoth.map((cents) => cents / 2));
});

test('an unsent change outlives a reload, until it is discarded, sent or its order ends', async () => {
  const buyer = await openAs('21');
  await buyer.confirm();
  const { id } = buyer.work().layout.apartment;
  const { stored } = await loggedIn(site.server, 'admin@example.com', 'admin');
  const socket = { room: 'living', group: 'sockets', count: 1 };
  async function reload() {
    const { part } = await (await visit('21', '/en/office', stored)).loadAccount();
    const outcome = await part(createDrawingUp)(id);
    return outcome.ok ? outcome.data : expect.unreachable();
  }

  let drawing = await reload();
  drawing.choosing.choose(socket);
  drawing.goTo('bathroom');
  drawing.waiveFee(true);
  drawing = await reload();
  expect(drawing.$draft.get()).toMatchObject({
    room: 'bathroom',
    changed: [socket],
    isFeeWaived: true,
  });

  const endings = [
    () => drawing.discard(),
    () => drawing.price().then(() => drawing.send({})),
    async () => {
      const params = { id: buyer.state().holdings.order.id };
      await staffCall('voidOrder', { params, body: { reason: 'Fell through' } });
      await (await openAs('21')).confirm();
    },
  ];
  for (const end of endings) {
    drawing.choosing.choose(socket);
    await end();
    drawing = await reload();
    expect(drawing.$draft.get().changed).toEqual([]);
  }
});

test('choosing waits for the order only until asking for it has failed', async () => {
  const { stored } = await loggedIn(site.server, 'buyer-a22@example.com');
  const buyer = await visit('22', '/en/standard/living', stored);
  buyer.world.losesAnswers = true;
  await buyer.rest();
  expect(buyer.state()).toMatchObject({ holdings: undefined, isCutOff: true });
  buyer.world.losesAnswers = false;
  await (await buyer.loadAccount()).part(createPackageSync).refresh();
  expect(buyer.state()).toMatchObject({ holdings: { order: null }, isCutOff: false });
});
