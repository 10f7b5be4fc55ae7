import { expect, test, vi } from 'vitest';
import { createPackages } from '../../src/designer/packages/packages';
import { createWaitingSave } from '../../src/designer/packages/waiting-save';
import { accountsOn, PASSWORD } from '../support/accounts';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';
import { holdingsOf, loggedIn } from './people';

const kalda = useKalda();
let count = 0;

async function withParts(designer) {
  const account = await designer.loadAccount();
  const { saving } = account.part(createPackages);
  return { ...designer, account, saving, waiting: account.part(createWaitingSave) };
}

async function openAs(user, route = '/', placement = {}) {
  const designer = await kalda.open(route, placement, '', new Map(user.stored));
  if (designer.state().work) await holdingsOf(designer);
  return withParts(designer);
}

const newUser = () => loggedIn(kalda.server, `saver-${++count}@example.com`);
const toastsOf = (designer) => designer.toasts.$toasts.get().map(({ message }) => message);
const packagesOf = (userId: number) =>
  kalda.server.storage.db
    .selectFrom('saved_packages')
    .selectAll()
    .where('user_id', '=', userId)
    .execute();

async function savedDesign(user, placement = {}) {
  const designer = await openAs(user, '/', placement);
  designer.choose('living/wall=17');
  await designer.saving.saveAs('Light');
  return { designer, id: designer.state().work.saved.id };
}

test('Save as leads to the new summary, and Save to the dashboard', async () => {
  const user = await newUser();
  const { designer, id } = await savedDesign(user);
  expect(designer.eventsOf('save')).toMatchObject([{ package_id: id, name: 'Light' }]);
  designer.wait(1_499);
  expect(designer.path()).toBe(`/en/${id}/living`);
  designer.wait(1);
  expect(designer.route()).toBe(`/en/${id}/summary?project=1&apartment_layout_id=1`);

  designer.choose('living/wall=0017');
  const reloaded = await openAs(user, designer.route());
  expect([reloaded.state().work.saved.id, reloaded.held('living/wall')]).toEqual([id, '0017']);

  await reloaded.saving.begin();
  reloaded.wait(1_500);
  expect(reloaded.path()).toBe('/en/dashboard');
  expect((await openAs(user, `/en/${id}/summary`)).held('living/wall')).toBe('0017');
  expect(await packagesOf(user.id)).toHaveLength(1);
});

test('a double click, a failure and a lost answer all end in one package', async () => {
  const user = await newUser();
  const designer = await openAs(user);
  designer.choose('living/wall=17');
  for (const fault of ['isOffline', 'losesAnswers']) {
    designer.world[fault] = true;
    expect((await designer.saving.saveAs('Light')).ok).toBe(false);
    designer.world[fault] = false;
    expect([designer.held('living/wall'), toastsOf(designer)]).toEqual(['17', ['offline']]);
  }
  await Promise.all([designer.saving.saveAs('Lighter'), designer.saving.saveAs('Lighter')]);
  expect(await packagesOf(user.id)).toMatchObject([{ name: 'Lighter' }]);
});

test('nothing can be chosen while a save is under way', async () => {
  const designer = await openAs(await newUser());
  designer.choose('living/wall=17');
  const saving = designer.saving.saveAs('Light');
  designer.choose('living/wall=0017');
  expect([designer.state().isSaving, designer.held('living/wall')]).toEqual([true, '17']);
  await saving;
  expect(designer.state().isSaving).toBe(false);
});

test('a save over changes made elsewhere is refused, and then keeps both', async () => {
  const user = await newUser();
  const { designer, id } = await savedDesign(user);
  const elsewhere = await openAs(user, `/en/${id}/summary`);
  elsewhere.choose('bedroom/wall=0340');
  await elsewhere.saving.begin();

  designer.choose('living/wall=0412');
  await designer.saving.begin();
  expect(toastsOf(designer).at(-1).text).toMatch('Something has changed');
  await designer.saving.begin();
  const reopened = await openAs(user, `/en/${id}/summary`);
  expect([reopened.held('living/wall'), reopened.held('bedroom/wall')]).toEqual(['0412', '0340']);
});

test("a saved package's route asks a visitor to log in, and is nothing to anyone else", async () => {
  const { id } = await savedDesign(await newUser());
  const visitor = await kalda.open(`/en/${id}/summary`);
  expect(visitor.route()).toMatch(`/en/auth?redirect=%2F${id}%2Fsummary`);
  const { page } = (await openAs(await newUser(), `/en/${id}/summary`)).state();
  expect(page).toEqual({ name: 'not-found', missing: 'package' });
});

async function visitorWhoSaves(route: string, ...choices: string[]) {
  const designer = await withParts(await kalda.open(route));
  choices.forEach(designer.choose);
  await designer.saving.begin();
  designer.saving.logInToSave('/auth/register');
  const email = `visitor-${++count}@example.com`;
  const register = () =>
    designer.account.signingIn.register({
      name: 'Mari',
      email,
      password: PASSWORD,
      wantsNewsletter: false,
    });
  return { designer, email, register };
}

test('a waiting save is named after registering, and the mailed link finds it', async () => {
  const { designer, email, register } = await visitorWhoSaves(
    '/en/standard/summary',
    'living/wall=17',
  );
  const routeInMail = designer.route().replace('/auth/register', '/standard/summary/save');
  const { data } = await register();
  expect(designer.prompts.$prompt.get()).toEqual({ name: 'waiting-save' });
  await designer.waiting.saveAs('First');
  expect([designer.path(), designer.prompts.$prompt.get()]).toEqual([
    '/en/send-verification',
    undefined,
  ]);
  expect([...designer.world.stored.keys()].join()).not.toMatch('pending');

  const accounts = accountsOn(kalda.server);
  await accounts.verify(await accounts.lastLink(email), data.token);
  const [{ id }] = await packagesOf(data.user.id);
  const otherBrowser = await openAs(await loggedIn(kalda.server, email), routeInMail);
  expect(otherBrowser.path()).toBe(`/en/${id}/summary`);
});

test("a waiting save of a company's package outlives the page, and needs no name", async () => {
  const { designer } = await visitorWhoSaves('/en/nordic/summary');
  const user = await newUser();
  const stored = new Map([...designer.world.stored, ...user.stored]);
  const bystander = await withParts(await kalda.open('/', {}, '', stored));
  await holdingsOf(bystander);
  expect(await packagesOf(user.id)).toEqual([]);

  const returned = await withParts(await kalda.open(designer.route(), {}, '', stored));
  await vi.waitFor(() => expect(toastsOf(returned)).toEqual(['logged-in-and-saved']), 4_000);
  expect(returned.state().work.saved).toMatchObject({ package: 'nordic', custom: false });
  returned.wait(1_500);
  expect(returned.path()).toBe('/en/dashboard');
});

test('going back to the design without logging in calls the waiting save off', async () => {
  const { designer } = await visitorWhoSaves('/en/nordic/summary');
  expect(designer.world.stored.size).toBe(1);
  await designer.account.accountRouter.backToDesign();
  expect(designer.world.stored.size).toBe(0);
});

test('a waiting save that fails warns, and can be tried again', async () => {
  const { designer, register } = await visitorWhoSaves('/', 'living/wall=17');
  const { data } = await register();
  designer.world.isOffline = true;
  await designer.waiting.saveAs('First');
  expect(toastsOf(designer)).toEqual(['logged-in-not-saved', 'offline']);
  designer.world.isOffline = false;
  await designer.waiting.saveAs('First');
  expect(await packagesOf(data.user.id)).toHaveLength(1);
});

test("with generate_quote, registering tells what happens next, and ends on the company's page", async () => {
  const route = '/en/standard/summary?generate_quote=true';
  const { designer, email, register } = await visitorWhoSaves(route, 'living/wall=17');
  designer.world.pageQuery.set('wpid', '77');
  await register();
  await designer.waiting.saveAs('Quote');
  const [{ total_cents, url }] = designer.eventsOf('quote');
  expect(total_cents).toBeGreaterThan(0);
  expect(designer.prompts.$prompt.get()).toMatchObject({
    name: 'quote-sent',
    email,
    isVerified: false,
  });
  expect(designer.world.leftTo).toBe('');
  designer.wait(10_000);
  expect(designer.world.leftTo).toBe(url);
  expect(Object.fromEntries(new URL(url).searchParams)).toEqual({
    apartment_id: '1',
    project_id: '1',
    wpid: '77',
    layout: '1',
    total_sum: (total_cents / 100).toFixed(2),
    email_address: email,
  });
});

test('one who stays after asking for a quote is not taken away later', async () => {
  const designer = await openAs(await newUser(), '/en/nordic/summary');
  await designer.saving.requestQuote();
  designer.prompts.$prompt.get().stay();
  designer.wait(60_000);
  expect([designer.state().page.name, designer.world.leftTo]).toEqual(['summary', '']);
});

test('a page that cancels the quote event keeps the buyer', async () => {
  const user = await newUser();
  const designer = await openAs(user, '/en/nordic/summary');
  designer.world.cancelsEvents = true;
  await designer.saving.requestQuote();
  designer.wait(1_500);
  expect([designer.eventsOf('quote').length, designer.world.leftTo]).toEqual([1, '']);
  expect(designer.state().page.name).toBe('summary');
  expect(await packagesOf(user.id)).toHaveLength(1);
});

test('a choice that was withdrawn meanwhile is replaced and told, and the rest saved', async () => {
  const designer = await openAs(await newUser());
  designer.choose('living/wall=17');
  designer.choose('bedroom/wall=0340');
  const draft = new Draft('kalda');
  draft.sheets.options = draft.rows('options').filter(([, material]) => material !== '17');
  await kalda.server.import(draft);

  expect(await designer.saving.saveAs('Light')).toMatchObject({ code: 'not-offered' });
  expect(designer.notice()).toMatchObject({ kind: 'outdated', lost: [{ material: '17' }] });
  expect((await designer.saving.saveAs('Light')).ok).toBe(true);
  expect(designer.held('bedroom/wall')).toBe('0340');
});

test('after a lost answer, another design under another name does not replace the first', async () => {
  const user = await newUser();
  const designer = await openAs(user);
  designer.choose('living/wall=17');
  designer.world.losesAnswers = true;
  await designer.saving.saveAs('Light');
  designer.world.losesAnswers = false;
  designer.choose('living/wall=0412');
  await designer.saving.saveAs('Dark');
  expect((await packagesOf(user.id)).map(({ name }) => name).sort()).toEqual(['Dark', 'Light']);
});

test('a retry whose package was changed elsewhere is refused only once', async () => {
  const user = await newUser();
  const designer = await openAs(user);
  designer.choose('living/wall=17');
  designer.world.losesAnswers = true;
  await designer.saving.saveAs('Light');
  designer.world.losesAnswers = false;
  const [{ id }] = await packagesOf(user.id);
  const elsewhere = await openAs(user, `/en/${id}/summary`);
  elsewhere.choose('living/wall=0412');
  await elsewhere.saving.begin();

  expect(await designer.saving.saveAs('Light')).toMatchObject({ code: 'changed-meanwhile' });
  expect((await designer.saving.saveAs('Light')).ok).toBe(true);
  expect((await openAs(user, `/en/${id}/summary`)).held('living/wall')).toBe('0412');
});

test("a design keeps what it took from the company's package when that is withdrawn", async () => {
  await kalda.server.import(new Draft('kalda'));
  const designer = await openAs(await newUser(), '/en/urban/summary');
  designer.choose('living/wall=0340');
  const { choices } = designer.state().work.design;
  const draft = new Draft('kalda');
  draft.sheets.packages = draft.rows('packages').filter(([code]) => code !== 'urban');
  draft.sheets.options = draft
    .rows('options')
    .filter(([, material]) => material !== 'DR-O')
    .map((row) => row.map((cell) => cell.replace(/\|?urban/, '')));
  await kalda.server.import(draft);

  expect((await designer.saving.saveAs('Mine')).ok).toBe(false);
  const isDoor = ({ group }) => group === 'doors';
  expect(designer.notice()).toMatchObject({ kind: 'outdated', lost: choices.filter(isDoor) });
  expect((await designer.saving.saveAs('Mine')).ok).toBe(true);
  expect(designer.state().work.design.choices.filter((choice) => !isDoor(choice))).toEqual(
    choices.filter((choice) => !isDoor(choice)),
  );
});
