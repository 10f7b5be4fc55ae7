import { expect, test } from 'vitest';
import { createCardRoutes } from '../../src/designer/dashboard/card-routes';
import { earlierIn } from '../../src/designer/packages/earlier';
import { createPackages } from '../../src/designer/packages/packages';
import { createWaitingSave } from '../../src/designer/packages/waiting-save';
import { accountsOn, routeOf } from '../support/accounts';
import { flatOn, person } from '../support/packages';
import { useKalda } from './open-designer';
import { loggedIn, logIn } from './people';

const kalda = useKalda();
let count = 0;
const newEmail = () => `owner-${++count}@example.com`;

async function open(route: string, stored = new Map(), placement = {}) {
  const designer = await kalda.open(route, placement, '', stored);
  const account = await designer.loadAccount();
  const { saving } = account.part(createPackages);
  await designer.rest();
  return { ...designer, account, saving };
}

const reload = (designer) => open(designer.route(), designer.world.stored);
const packagesOf = async (email: string) =>
  (await (await flatOn(kalda.server, 'A-1')).holdings(await loggedIn(kalda.server, email)))
    .packages;
const wallsOf = ({ choices }) =>
  ['living', 'bedroom'].map(
    (room) => choices.find((choice) => choice.room === room && choice.group === 'wall').material,
  );

async function withSavedPackage() {
  const email = newEmail();
  const designer = await open('/', (await loggedIn(kalda.server, email)).stored);
  designer.choose('living/wall=17');
  await designer.saving.saveAs('Light');
  await designer.rest();
  return { email, designer, id: designer.state().work.saved.id };
}

async function saveElsewhere(email: string, id: number, choice: string) {
  const elsewhere = await open(`/en/${id}/summary`, (await loggedIn(kalda.server, email)).stored);
  elsewhere.choose(choice);
  await elsewhere.saving.begin();
}

const endSessions = () => kalda.server.storage.db.deleteFrom('sessions').execute();

test.each([
  ['a reload', reload],
  [
    'the dashboard',
    async (designer) => {
      designer.router.goToAccount('/dashboard');
      await designer.account.accountRouter.backToDesign();
      await designer.rest();
      return designer;
    },
  ],
  [
    'a reload on the dashboard',
    async (designer) => {
      designer.router.goToAccount('/dashboard');
      const reloaded = await reload(designer);
      await reloaded.account.accountRouter.backToDesign();
      return reloaded;
    },
  ],
])("after %s, another browser's save is merged and told", async (_, comeBack) => {
  const { email, designer, id } = await withSavedPackage();
  designer.choose('living/wall=0412');
  await saveElsewhere(email, id, 'bedroom/wall=0340');
  const back = await comeBack(designer);
  expect(back.notice()).toEqual({ kind: 'merged' });
  await back.saving.begin();
  expect((await packagesOf(email)).map(wallsOf)).toEqual([['0412', '0340']]);
});

test('a package that was deleted elsewhere leaves its choices, and says so', async () => {
  const { email, designer, id } = await withSavedPackage();
  const { token } = await loggedIn(kalda.server, email);
  await accountsOn(kalda.server).call('deletePackage', { token, params: { id } });
  await designer.saving.begin();
  expect([designer.notice(), designer.held('living/wall')]).toEqual([{ kind: 'deleted' }, '17']);
});

test.each([
  ['at once', (designer) => designer],
  ['after a reload', reload],
])('when the session has ended, logging in %s saves over the package', async (_, goOn) => {
  const { email, designer, id } = await withSavedPackage();
  const admin = await person(kalda.server, { role: 'admin' });
  await (await flatOn(kalda.server, 'A-1')).addSpecial(admin, id);
  const editing = await reload(designer);
  editing.choose('bedroom/wall=0340');
  await endSessions();
  await editing.saving.begin();
  expect(editing.state().page.modal).toBe('save');
  editing.saving.logInToSave('/auth');

  await logIn(kalda.server, await goOn(editing), email);
  const [saved, ...others] = await packagesOf(email);
  expect([saved.id, wallsOf(saved), others]).toEqual([id, ['17', '0340'], []]);
  expect(saved.choices.filter(({ special }) => special)).toHaveLength(1);
});

test.each([
  ['at once', (designer) => designer],
  ['after a reload', reload],
])("someone else who logs in %s gets none of an ended session's design", async (_, goOn) => {
  const { email, designer } = await withSavedPackage();
  designer.choose('bedroom/wall=0340');
  await endSessions();
  await designer.saving.begin();
  designer.saving.logInToSave('/auth');

  const [next, stranger] = [await goOn(designer), newEmail()];
  await logIn(kalda.server, next, stranger);
  expect([next.held('living/wall'), next.notice(), await packagesOf(stranger)]).toEqual([
    '0017',
    undefined,
    [],
  ]);
  const stored = new Map([...next.world.stored, ...(await loggedIn(kalda.server, email)).stored]);
  expect((await open('/', stored)).notice().draft).toMatch('selections=');
});

test('a design that was never saved stays with its ended session through a reload', async () => {
  const designer = await open('/', (await loggedIn(kalda.server, newEmail())).stored);
  designer.choose('living/wall=17');
  await endSessions();
  await designer.saving.saveAs('Mine');
  const reloaded = await reload(designer);
  reloaded.choose('bedroom/wall=0340');
  reloaded.router.goToAccount('/auth');
  await logIn(kalda.server, reloaded, newEmail());
  expect([reloaded.held('living/wall'), reloaded.notice()]).toEqual(['0017', undefined]);
});

test("a visitor's design becomes the account's, and goes when that logs out", async () => {
  const designer = await open('/');
  designer.choose('living/wall=17');
  designer.router.goToAccount('/auth');
  await logIn(kalda.server, designer, newEmail());
  await designer.router.pickLayout(1, 2);
  await designer.account.signingIn.logOut();
  expect([...designer.world.stored]).toEqual([]);
});

test('after a logout, the next design outlives a reload', async () => {
  const { designer } = await withSavedPackage();
  await designer.account.signingIn.logOut();
  await designer.rest();
  designer.choose('living/wall=0412');
  expect((await reload(designer)).held('living/wall')).toBe('0412');
});

test('saved packages are offered at each login in one tab', async () => {
  const { email, designer } = await withSavedPackage();
  await designer.account.signingIn.logOut();
  await designer.rest();
  designer.router.goToAccount('/auth');
  await logIn(kalda.server, designer, email);
  expect(designer.notice()).toEqual({ kind: 'earlier' });
});

test('a waiting save outlives a reload of the login page, and is made once', async () => {
  const visitor = await open('/en/nordic/summary');
  visitor.saving.logInToSave('/auth');
  const email = newEmail();
  await logIn(kalda.server, await reload(visitor), email);
  expect(await packagesOf(email)).toMatchObject([{ package: 'nordic', custom: false }]);

  const next = newEmail();
  visitor.world.stored.delete([...(await loggedIn(kalda.server, email)).stored.keys()][0]);
  await logIn(kalda.server, await reload(visitor), next);
  expect(await packagesOf(next)).toEqual([]);
});

test('the way back from a provider or a mailed link keeps all of the design', async () => {
  const { designer } = await withSavedPackage();
  await designer.router.pickLayout(1, 2);
  await designer.saving.saveAs('Three rooms');
  designer.choose('bedroom-2/wall=0340');
  await designer.router.switchVariant(3);
  await designer.rest();
  await endSessions();
  await designer.saving.saveAs('Two rooms');
  designer.saving.logInToSave('/auth');

  const asked = routeOf(designer.account.accountRouter.returnTo()).query;
  expect(Object.keys(asked)).toEqual(
    expect.arrayContaining(['save', 'elsewhere', 'saved', 'base']),
  );
  const { link } = await accountsOn(kalda.server).unverified(newEmail(), {
    return_to: designer.account.accountRouter.returnTo(),
  });
  expect(routeOf(link).query).toMatchObject(asked);
});

test('a waiting save that was left behind is not made for the next person', async () => {
  const visitor = await open('/en/nordic/summary');
  visitor.saving.logInToSave('/auth');
  const next = await open('/en/nordic/summary', visitor.world.stored);
  next.router.goToAccount('/auth');
  const email = newEmail();
  await logIn(kalda.server, await reload(next), email);
  expect(await packagesOf(email)).toEqual([]);
});

test('a browser that stores nothing still makes the waiting save', async () => {
  const visitor = await open('/en/standard/summary');
  visitor.environment.storage.write = () => false;
  visitor.choose('living/wall=17');
  visitor.saving.logInToSave('/auth');
  const email = newEmail();
  await logIn(kalda.server, visitor, email);
  await visitor.account.part(createWaitingSave).saveAs('Mine');
  expect((await packagesOf(email)).map(wallsOf)).toEqual([['17', '0017']]);
});

test('logging out clears the design from every tab, the address, storage and Back', async () => {
  const { designer, id } = await withSavedPackage();
  await designer.router.pickLayout(1, 2);
  designer.choose('living/wall=0412');
  designer.router.goTo({ name: 'summary' });
  const otherTab = await open(`/en/${id}/summary`, designer.world.stored);
  const [sessionKey] = designer.world.stored.keys();

  await designer.account.signingIn.logOut();
  for (const key of [sessionKey, `${sessionKey}:logged-out`]) otherTab.hear(key);
  await Promise.all([designer.rest(), otherTab.rest()]);
  const fresh = '/en/standard/living?project=1&apartment_layout_id=1';
  expect([designer.route(), otherTab.route()]).toEqual([fresh, fresh]);
  expect([...designer.world.stored]).toEqual([]);
  const earlierLoad = await open(designer.world.history.at(-2), designer.world.stored);
  expect(earlierLoad.route()).toBe(fresh);
  const reloaded = await reload(designer);
  reloaded.world.history.unshift(...designer.world.history.slice(0, -1));
  while (reloaded.world.history.length > 1) {
    reloaded.back();
    await reloaded.rest();
    expect(reloaded.route()).toBe(fresh);
  }
});

test("whoever finds another's account open can log it out, and save their own choices", async () => {
  const { token } = await accountsOn(kalda.server).unverified();
  const [key] = (await loggedIn(kalda.server, newEmail())).stored.keys();
  const designer = await open('/', new Map([[key, JSON.stringify({ version: 2, token })]]));
  designer.choose('living/wall=17');
  await designer.saving.saveAsSomeoneElse();
  await designer.rest();
  expect([designer.$session.get(), designer.path(), designer.held('living/wall')]).toEqual([
    undefined,
    '/en/custom/summary/save',
    '17',
  ]);
  expect((await accountsOn(kalda.server).user(token)).status).toBe(401);
});

test("a card's Edit asks before it drops unsaved changes, and can save them first", async () => {
  const { email, designer, id } = await withSavedPackage();
  designer.choosing.choosePackage('standard');
  designer.choose('bedroom/wall=0340');
  designer.router.goToAccount('/dashboard');
  const apartment_layout = { apartment: { building: { project_id: 1 } } };
  const card = { package_id: id, apartment_layout_id: 1, apartment_layout };
  await designer.account.part(createCardRoutes).edit(card);
  const prompt = designer.prompts.$prompt.get();
  expect([prompt.name, designer.held('bedroom/wall')]).toEqual(['unsaved-changes', '0340']);

  await designer.saving.begin({ then: prompt.proceed });
  expect(designer.prompts.$prompt.get()).toEqual({ name: 'save-as' });
  await designer.saving.saveAs('Second');
  await designer.rest();
  expect([designer.state().work.saved.id, await packagesOf(email)]).toMatchObject([id, [{}, {}]]);
});

test("a buyer's packages, and then their order, are offered from any planning variant", async () => {
  const email = 'buyer-a2@example.com';
  const buyer = await loggedIn(kalda.server, email);
  const flat = await flatOn(kalda.server, 'A-2', 1);
  const { id } = await flat.saved(buyer, 'living/wall=17');
  async function offered() {
    const designer = await open('/en/auth', new Map(), { apartment: '2' });
    await logIn(kalda.server, designer, email);
    expect(designer.notice()).toEqual({ kind: 'earlier' });
    return earlierIn(designer.state().work, designer.state().holdings);
  }
  expect(await offered()).toMatchObject([{ id, apartment_layout_id: flat.id, order: null }]);

  const { order } = (await flat.confirm(buyer, flat.packageId('nordic'))).data;
  expect(await offered()).toMatchObject([{ order: { total_cents: order.total_cents } }]);
});
