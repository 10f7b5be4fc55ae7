import { afterEach, expect, test, vi } from 'vitest';
import { roomGroups } from '../../src/designer/design/room-groups';
import { totalOf } from '../../src/designer/design/totals';
import { confirmability } from '../../src/designer/packages/confirmability';
import { createConfirming } from '../../src/designer/packages/confirming';
import { createDownloads } from '../../src/designer/packages/downloads';
import { createPackages } from '../../src/designer/packages/packages';
import { createStaffWork } from '../../src/designer/packages/staff-work';
import { summaryOf } from '../../src/designer/packages/summary';
import { createSummaryPdf } from '../../src/designer/packages/summary-pdf';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { flatOn } from '../support/packages';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';
import { holdingsOf, loggedIn } from './people';

const kalda = useKalda();
const WALL = { room: 'living', group: 'wall' };
const EMPTY = { label: '', description: '', unit_price: '', install_price: '' };

afterEach(() => kalda.server.import(new Draft('kalda')));

async function openAs(email: string, apartment: string, route = '/en/nordic/summary') {
  const role = email.startsWith('staff') ? 'designer' : 'customer';
  const user = await loggedIn(kalda.server, email, role);
  const designer = await kalda.open(route, { apartment }, '', user.stored);
  if (designer.state().work) await holdingsOf(designer);
  const { part } = await designer.loadAccount();
  return {
    ...designer,
    userId: user.id,
    saving: part(createPackages).saving,
    confirming: part(createConfirming),
    staffWork: part(createStaffWork),
    total: () => totalOf(designer.state().work),
    stands: () => confirmability(designer.state().work, designer.state().holdings),
  };
}

const openAsBuyer = (apartment: string, route?: string) =>
  openAs(`buyer-a${apartment}@example.com`, apartment, route);

function withMaterial(code: string, cells: Record<string, string>) {
  const draft = new Draft('kalda');
  return draft.set(
    'materials',
    draft.rows('materials').findIndex(([one]) => one === code) + 1,
    cells,
  );
}

test('the summary knows what is missing', async () => {
  expect((await openAs('stranger@example.com', '1')).stands()).toBe('not-buyer');
  const buyer = await openAsBuyer('1');
  expect(buyer.stands()).toBe('ready');
  buyer.choose('living/wall=0017');
  expect(buyer.stands()).toBe('unsaved');
  await kalda.server.import(new Draft('kalda').setting('project', 'deadline', '2020-01-31'));
  expect((await openAsBuyer('1')).stands()).toBe('deadline-passed');
});

test('confirming leads to the dashboard, and then only staff can open the frozen package', async () => {
  const buyer = await openAsBuyer('4');
  const before = summaryOf(buyer.state().work);
  await buyer.confirming.confirm();
  const [{ package_id: id, total_cents }] = buyer.eventsOf('confirm');
  expect([total_cents, buyer.stands()]).toEqual([before.total_cents, 'confirmed']);
  buyer.wait(4_999);
  expect(buyer.state().page.name).toBe('summary');
  buyer.wait(1);
  expect(buyer.path()).toBe('/en/dashboard');

  const again = await openAsBuyer('4', `/en/${id}/summary`);
  expect(again.state().page.name).toBe('confirmed');
  again.wait(5_000);
  expect(again.path()).toBe('/en/dashboard');

  await kalda.server.import(new Draft('kalda').setting('project', 'vat', '9'));
  const staff = await openAs(
    'staff@example.com',
    '4',
    `/en/${id}/summary?selected_user=${buyer.userId}`,
  );
  expect(staff.total()).toBe(total_cents);
  expect(summaryOf(staff.state().work)).toMatchObject({ vat: '24', lines: before.lines });
});

test.each([
  ['a price', '7', { unit_price: '999' }, true],
  ['a product at the same price', '9', { product_code: 'OTHER-1' }, false],
])(
  'when %s changes meanwhile, the buyer sees it before confirming',
  async (_, apartment, cells, isDearer) => {
    const buyer = await openAsBuyer(apartment);
    const totalBefore = buyer.total();
    const floor = summaryOf(buyer.state().work).lines.find(({ group }) => group === 'floor');
    await kalda.server.import(withMaterial(floor.material, cells));

    await buyer.confirming.confirm();
    const change = buyer.confirming.$change.get();
    expect([buyer.eventsOf('confirm'), change.totalBefore]).toEqual([[], totalBefore]);
    expect(new Set(change.lines.map(({ after }) => after.material))).toEqual(
      new Set([floor.material]),
    );
    expect(buyer.total() > totalBefore).toBe(isDearer);

    await buyer.confirming.confirm();
    expect(buyer.eventsOf('confirm')).toMatchObject([{ total_cents: buyer.total() }]);
  },
);

test("a card's Confirm shows a withdrawn choice before it shows the dialog", async () => {
  const buyer = await openAsBuyer('1');
  buyer.choose('living/wall=0340');
  await buyer.saving.saveAs('Clay');
  const route = `/en/${buyer.state().work.saved.id}/summary/confirm`;
  expect((await openAsBuyer('1', route)).state().page.modal).toBe('confirm');

  const draft = new Draft('kalda');
  draft.sheets.options = draft.rows('options').filter(([, material]) => material !== '0340');
  await kalda.server.import(draft);
  const later = await openAsBuyer('1', route);
  expect(later.notice()).toMatchObject({ kind: 'outdated', lost: [{ material: '0340' }] });
  expect(later.state().page).toEqual({ name: 'summary' });
});

test('what had changed is forgotten when the dialog is left by Back', async () => {
  const buyer = await openAsBuyer('1');
  buyer.router.goTo({ name: 'summary', modal: 'confirm' });
  await kalda.server.import(withMaterial('FL-003', { unit_price: '999' }));
  await buyer.confirming.confirm();
  expect(buyer.confirming.$change.get()).toBeDefined();
  buyer.back();
  await vi.waitFor(() => expect(buyer.state().page.modal).toBeUndefined());
  expect(buyer.confirming.$change.get()).toBeUndefined();
});

test("the summary catches up with today's prices and options before its PDF is made", async () => {
  const buyer = await openAsBuyer('19');
  buyer.choose('living/wall=0340');
  const draft = withMaterial('FL-003', { unit_price: '999' });
  draft.sheets.options = draft.rows('options').filter(([, material]) => material !== '0340');
  await kalda.server.import(draft);

  // What the server prints has tests of its own. Here it prices the very request, as a save.
  const { part } = await buyer.loadAccount();
  const print = vi.spyOn(part(createDownloads), 'designPdf').mockResolvedValue({ ok: true });
  await part(createSummaryPdf)();
  expect(buyer.notice()).toMatchObject({ kind: 'outdated', lost: [{ material: '0340' }] });
  const flat = await flatOn(kalda.server, 'A-19');
  const user = await loggedIn(kalda.server, 'buyer-a19@example.com');
  const { id } = (await flat.save(user, print.mock.lastCall[0])).data.package;
  expect(buyer.total()).toBe((await flat.shown(user, id)).expected_total_cents);
});

test('a confirmation whose answer was lost can be repeated', async () => {
  const buyer = await openAsBuyer('11');
  buyer.world.losesAnswers = true;
  await buyer.confirming.confirm();
  buyer.world.losesAnswers = false;
  await buyer.confirming.confirm();
  expect(buyer.stands()).toBe('confirmed');
});

test('a special solution is priced, can be left and chosen again, and is never shared', async () => {
  const buyer = await openAsBuyer('12', '/en/standard/summary');
  await buyer.saving.saveAs('Mine');
  const route = `/en/${buyer.state().work.saved.id}/living`;
  const staff = await openAs('staff@example.com', '12', `${route}?selected_user=${buyer.userId}`);
  await staff.staffWork.addSpecial(WALL);
  expect([staff.total(), staff.stands()]).toEqual([0, 'special-unfinished']);

  const [{ id }] = staff.state().work.saved.specials;
  const draft = staff.staffWork.editSpecial(id, EMPTY);
  draft.type('label', 'Lime plaster');
  draft.type('unit_price', '1 200,50');
  draft.type('install_price', 'ask');
  expect(await draft.store()).toMatchObject({ install_price: { code: 'invalid-price' } });
  draft.type('install_price', '99.5 €');
  expect(await draft.store()).toEqual({});
  const { slots } = staff.state().work.layout.priceList;
  const included = slots.find(({ room, group }) => room === 'living' && group === 'wall').cents[0];
  // (1 200,50 + 99,50) × 1.24
  expect([staff.total(), staff.stands()]).toEqual([161_200 - included, 'ready']);

  const opened = await openAsBuyer('12', route);
  const special = opened.state().work.design.choices.find((choice) => choice.special);
  const shared = await kalda.open(formatSharedRoute(opened.state()));
  expect(totalOf(shared.state().work)).toBe(0);

  opened.choose('bedroom/wall=17');
  expect((await openAsBuyer('12', opened.route())).total()).toBe(opened.total());
  opened.choose(`living/wall=${special.material}`);
  expect((await openAsBuyer('12', opened.route())).total()).toBe(opened.total());
  opened.choose(`bedroom/wall=${special.material}`);
  expect(opened.total()).toBe(0);
  opened.choosing.choose(special);
  expect([opened.total(), opened.stands()]).toEqual([staff.total(), 'ready']);

  // The first tab has not seen it. Its unsaved choices, reloaded, must not drop it.
  buyer.choose('bedroom/wall=17');
  const reloaded = await openAsBuyer('12', buyer.route());
  expect(reloaded.total()).toBe(buyer.total() + staff.total());
  buyer.choosing.undo();

  // Nor can it be ordered unawares.
  await buyer.confirming.confirm();
  expect(buyer.confirming.$change.get().lines).toMatchObject([{ after: { special: { id } } }]);

  await staff.staffWork.removeSpecial({ ...WALL, id });
  expect([staff.total(), staff.state().work.saved.specials]).toEqual([0, []]);
});

test.each([
  ['a package that is gone', 1_999_999_999, 1],
  ['an apartment layout that is gone', 1, 999_999],
])('the PDF of %s is a warning for three seconds', async (_, packageId, layoutId) => {
  const buyer = await openAsBuyer('1');
  await (await buyer.loadAccount()).part(createDownloads).packagePdf(packageId, layoutId);
  buyer.wait(2_999);
  expect(buyer.toasts.$toasts.get()).toMatchObject([{ tone: 'warning', message: 'no-pdf' }]);
  buyer.wait(1);
  expect(buyer.toasts.$toasts.get()).toEqual([]);
});

test('a renamed room is renamed for that client alone, and can get its name back', async () => {
  const buyer = await openAsBuyer('16');
  const nameOn = (designer) => Object.values(designer.state().work.layout.rooms[0].name)[0];
  const original = nameOn(buyer);
  const staff = await openAs(
    'staff@example.com',
    '16',
    `/en/nordic/living?selected_user=${buyer.userId}`,
  );
  const roomId = staff.state().work.layout.rooms[0].id;
  await staff.staffWork.renameRoom(roomId, 'Salon');
  const others = [await openAsBuyer('16'), await openAs('stranger@example.com', '16')];
  expect([staff, ...others].map(nameOn)).toEqual(['Salon', 'Salon', original]);
  await staff.staffWork.renameRoom(roomId, '');
  expect(nameOn(staff)).toBe(original);
});

test('staff who act for nobody are told once before they save', async () => {
  const staff = await openAs('staff@example.com', '17');
  await staff.saving.begin();
  expect(staff.prompts.$prompt.get()).toEqual({ name: 'admin-notice' });
  await staff.saving.goOnAsStaff();
  expect([staff.prompts.$prompt.get(), staff.state().page.modal]).toEqual([undefined, 'save']);
});

test('a special solution in a group for all rooms is said to be for its own room', async () => {
  const buyer = await openAsBuyer('13', '/en/standard/summary');
  await buyer.saving.saveAs('Mine');
  const route = `/en/${buyer.state().work.saved.id}/hall?selected_user=${buyer.userId}`;
  const staff = await openAs('staff@example.com', '13', route);
  const isEverywhere = () =>
    roomGroups(staff.state().work, 'hall').find(({ group }) => group.code === 'doors').isEverywhere;
  expect(isEverywhere()).toBe(true);
  await staff.staffWork.addSpecial({ room: 'hall', group: 'doors' });
  expect(isEverywhere()).toBe(false);
});
