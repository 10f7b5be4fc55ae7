import { afterAll, expect, test, vi } from 'vitest';
import type { BoardApartment } from '../../src/contract/office';
import { createAuditTrail } from '../../src/designer/office/audit-trail';
import { createBoard } from '../../src/designer/office/board';
import {
  countInvitees,
  listed,
  nextDeadline,
  totalsOf,
  WHOLE_BOARD,
} from '../../src/designer/office/board-view';
import { createCustomers } from '../../src/designer/office/customers';
import { embedCode, hostedLink, shortcode } from '../../src/designer/office/embed-code';
import { createEntrance } from '../../src/designer/office/entrance';
import { createImporting } from '../../src/designer/office/importing';
import { pathTo, placeAt } from '../../src/designer/office/places';
import { formatUnitPrice, priceChange } from '../../src/designer/office/price-change';
import { createProjects } from '../../src/designer/office/projects';
import { createStaffList } from '../../src/designer/office/staff-list';
import { apartmentLabel } from '../../src/domain/catalogue/apartment-label';
import { startSmtpServer } from '../support/mail';
import { flatOn, person } from '../support/packages';
import { KALDA, KALDA_GERMAN, openTestServer, SERVER } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { xlsxOf } from '../workbook/fixtures/xlsx';
import { useKalda } from './open-designer';
import { loggedIn } from './people';

// Without a mail server nobody would count as invited.
const smtp = await startSmtpServer();
afterAll(smtp.stop);
const kalda = useKalda(async () => {
  const server = await openTestServer('SQLite', { SMTP_URL: smtp.url });
  await server.import(new Draft('kalda'));
  return server;
});
const NOWHERE = { project: undefined, building: undefined, apartment: undefined };

const valueOf = (store) => store.get().value;
const fileOf = (draft: Draft) => new File([new Uint8Array(xlsxOf(draft))], 'kalda.xlsx');
const priced = (price: string) => new Draft('kalda').set('materials', 3, { unit_price: price });

async function openOffice(route = '/en/office', email = 'admin@example.com', origin = SERVER) {
  const { stored, id } = await loggedIn(kalda.server, email, 'admin');
  const designer = await kalda.open(route, NOWHERE, '', stored, origin);
  const account = await designer.loadAccount();
  const board = account.part(createBoard);
  const importing = account.part(createImporting);
  const all = (): BoardApartment[] => valueOf(board.$board).apartments;
  return {
    ...{ ...designer, ...account, id, board, importing, all },
    step: () => importing.$step.get(),
    flat: (name: string) => all().find((one) => apartmentLabel(one) === name),
    names: (view: object) => listed(all(), { ...WHOLE_BOARD, ...view }).map(apartmentLabel),
  };
}

test('each place has one path, and other paths are nowhere', () => {
  const panel = { section: 'board', projectId: 2, apartmentId: 17 } as const;
  expect(pathTo(panel)).toBe('/office/2/board/17');
  expect(placeAt('/office/2/board/17')).toEqual(panel);
  expect(placeAt('/office')).toEqual({ section: 'board' });
  expect(placeAt('/office/workbook/')).toEqual({ section: 'workbook' });
  const wrong = ['/office/kitchen', '/office/1/staff/3', '/office/99999999999', '/offices'];
  expect(wrong.filter(placeAt)).toEqual([]);
});

test('the office opens on our page alone, after logging in, and leaves a client behind', async () => {
  const embedded = await openOffice('/en/office', undefined, KALDA);
  expect(embedded.part(createEntrance).isHosted).toBe(false);
  await embedded.accountRouter.goOn();
  expect(embedded.path()).toBe('/en/dashboard');

  const hosted = await openOffice('/en/auth?redirect=/office/1/orders&selected_user=9&project=1');
  await hosted.accountRouter.goOn();
  hosted.part(createEntrance).arrive();
  expect(hosted.route()).toBe('/en/office/1/orders');
});

test('the board is searched, sorted and summed, and follows a void', async () => {
  const buyer = await person(kalda.server, { email: 'buyer-a2@example.com', name: 'Ülo Õun' });
  const other = await person(kalda.server, { email: 'buyer-a1@example.com' });
  const [a1, a2] = [await flatOn(kalda.server, 'A-1'), await flatOn(kalda.server, 'A-2')];
  await a1.confirm(other, (await a1.saved(other, 'bedroom/floor=FL-002')).id);
  await a2.saved(buyer);
  const { board, all, flat, names } = await openOffice();
  await board.open(1);

  expect(names({}).slice(8, 11)).toEqual(['A-9', 'A-10', 'A-11']);
  expect(names({ search: ' OUN  ulo' })).toEqual(['A-2']);
  for (const search of ['A 2', 'a2', 'A-02', ' a/2 ']) expect(names({ search })).toEqual(['A-2']);
  expect(names({ search: '2' })).toEqual(['A-2', 'B-2', 'C-2']);
  expect(names({ state: 'confirmed' })).toEqual(['A-1']);
  expect(names({ state: 'confirmed', building: 'B' })).toEqual([]);
  expect(names({ sort: 'extras' }).slice(0, 2)).toEqual(['A-2', 'A-1']);
  expect(names({ sort: 'extras', isDescending: true }).slice(0, 2)).toEqual(['A-1', 'A-2']);
  expect(totalsOf(all())).toMatchObject({ confirmedCents: 30_158, draftCents: 0 });

  await board.voidOrder(flat('A-1').order.id, 'Sale cancelled');
  expect(flat('A-1').order).toBeNull();
  expect(totalsOf(all()).confirmedCents).toBe(0);
});

test('the next deadline is the first that is neither met nor missed', () => {
  const stage = (state: string, deadline: string | null) => ({ state, deadline });
  const late = { stages: [stage('overdue', '2030-01-31'), stage('designing', '2030-09-30')] };
  const early = { stages: [stage('agreed', '2030-03-31'), stage('not-begun', '2030-06-30')] };
  expect(nextDeadline([late, early])).toBe('2030-06-30');
  expect(nextDeadline([{ stages: [stage('not-begun', null)] }])).toBeUndefined();
});

test('as many are invited as the dialog promises, and the trail pages through them', async () => {
  const { board, all, part, world } = await openOffice();
  await board.open(1);
  const { fresh } = countInvitees(all());
  const outcome = await board.invite({ apartment_ids: all().map(({ id }) => id) });
  expect(outcome).toMatchObject({ data: { invited: fresh } });
  expect(countInvitees(all())).toEqual({ fresh: 0, invited: fresh });

  const trail = part(createAuditTrail);
  await trail.open({ kind: 'invitations' });
  world.isOffline = true;
  await trail.loadOlder();
  world.isOffline = false;
  expect(valueOf(trail.$listed).items).toHaveLength(50);
  await Promise.all([trail.loadOlder(), trail.loadOlder()]);
  expect(valueOf(trail.$listed)).toMatchObject({ items: { length: fresh }, next: null });
});

test("a refresh brings a colleague's change, and leaves the other apartments as they are", async () => {
  const [mine, theirs] = [await openOffice(), await openOffice()];
  await Promise.all([mine.board.open(1), theirs.board.open(1)]);
  const before = mine.all();
  await theirs.board.setDeadline(theirs.flat('A-9').id, '2036-01-31');
  await mine.board.refresh();
  expect(mine.all().filter((one) => !before.includes(one))).toMatchObject([
    { number: '9', deadline: '2036-01-31' },
  ]);
  await theirs.board.setDeadline(theirs.flat('A-9').id, null);
});

test('a failed refresh keeps the board, and logging out forgets it', async () => {
  const { board, world, all, signingIn } = await openOffice();
  world.isOffline = true;
  await board.open(1);
  expect(board.$board.get()).toMatchObject({ status: 'failed', failure: { code: 'network' } });
  world.isOffline = false;
  await board.open(1);
  world.isOffline = true;
  await board.refresh();
  expect(all()).toHaveLength(120);
  await signingIn.logOut();
  expect(board.$board.get()).toEqual({ status: 'loading' });
});

test('a customer is searched for once the typing pauses', async () => {
  const { part, wait, world } = await openOffice();
  const customers = part(createCustomers);
  for (const typed of ['buyer', 'buyer-a1', 'buyer-a1@']) customers.type(typed);
  wait(200);
  await vi.waitFor(() => expect(valueOf(customers.$found)?.total).toBe(1));
  expect(world.requests.filter((url) => url.includes('/customers'))).toHaveLength(1);
});

test('an admin who was demoted meanwhile learns it from the refusal', async () => {
  const [first, second] = [await openOffice(), await openOffice(undefined, 'second@example.com')];
  await first.part(createStaffList).changeRole(second.id, 'designer');
  const outcome = await second.part(createStaffList).remove(first.id);
  expect(outcome).toMatchObject({ code: 'admin-only' });
  expect(second.identity.$user.get().roles).toEqual(['designer']);
});

test('embed codes name what was picked, and keep text as text', async () => {
  const projects = (await openOffice()).part(createProjects);
  await projects.load();
  const office = valueOf(projects.$office);
  const [project] = office.projects;
  const target = { project, apartment: project.apartments[1], variant: '3B', site: KALDA_GERMAN };
  expect(embedCode(office, target)).toBe(
    `<script src="${SERVER}/home-designer.js" async></script>\n` +
      `<home-designer company-origin="${KALDA_GERMAN}" project="kalda" building="A" apartment="2" layout="3B" style="display:block;height:100svh"></home-designer>`,
  );
  const linked = await kalda.open(hostedLink(office, target).slice(SERVER.length), NOWHERE);
  expect(linked.state().work.layout).toMatchObject({ code: '3B', apartment: { number: '2' } });
  const apartment = { ...target.apartment, building: '', number: '"><b>&' };
  expect(embedCode(office, { project, apartment })).toContain(
    'project="kalda" apartment="&#34;&#62;&#60;b&#62;&#38;" style=',
  );
  expect(shortcode(office, { project, apartment: { ...apartment, number: '1]\\n' } })).toBe(
    `[home-designer company-origin="${KALDA}" project="kalda" apartment="1&#93;&#92;n"]`,
  );
});

test('an outdated preview is made anew, and a lost answer is asked for again', async () => {
  const { importing, step, world, wait } = await openOffice();
  await importing.upload(fileOf(priced('52')));
  await kalda.server.import(priced('50'));
  await importing.publish();
  expect(step()).toMatchObject({ name: 'previewed', isRenewed: true });
  const [conflict] = step().upload.preview.conflicts;
  expect(conflict.field).toMatchObject({ before: '50', after: '52' });
  const deciding = ['today', 'sent'].map((side) =>
    importing.decide({ conflicts: { [conflict.id]: side } }),
  );
  expect(step().deciding.conflicts).toEqual({ [conflict.id]: 'sent' });
  await Promise.all(deciding);
  expect(step().deciding).toBeUndefined();
  expect(step().upload.preview.prices).toMatchObject([{ before: '50', after: '52' }]);

  world.losesAnswers = true;
  await importing.publish();
  expect(step().name).toBe('previewed');
  expect(step().isPublishing).toBeUndefined();
  world.losesAnswers = false;
  await importing.publish();
  expect(step()).toMatchObject({ name: 'published', projectId: 1, baking: { done: 0 } });

  // This server bakes nothing, so the jobs are finished for it.
  await kalda.server.storage.db.deleteFrom('jobs').execute();
  wait(1_000);
  await vi.waitFor(() => expect(step().baking.done).toBeGreaterThan(0));
  expect(step().baking.done).toBe(step().baking.total);
}, 30_000);

test('a preview comes back after a reload, and for as long as its upload lasts', async () => {
  const before = await openOffice();
  await before.importing.upload(fileOf(priced('54')));
  const { upload } = before.step();
  const { importing, step } = await openOffice();
  await importing.reopen(placeAt(pathTo({ section: 'workbook', uploadId: upload.id })).uploadId);
  expect(step()).toEqual({ name: 'previewed', upload });
  await importing.reopen(upload.id + 1);
  expect(step()).toEqual({ name: 'idle' });
}, 30_000);

test('an upload that is too large, cancelled or expired publishes nothing', async () => {
  const { importing, step, world } = await openOffice();
  await importing.upload({ name: 'huge.zip', size: 301 * 2 ** 20 } as File);
  expect(step()).toEqual({ name: 'too-large', fileName: 'huge.zip' });
  expect(world.requests.join()).not.toContain('uploads');

  const uploading = importing.upload(fileOf(priced('53')));
  importing.reset();
  await uploading;
  expect(step()).toEqual({ name: 'idle' });

  await importing.upload(fileOf(priced('53')));
  const uploads = kalda.server.storage.db.updateTable('workbook_uploads');
  await uploads.set({ expires_at: new Date(0).toISOString() }).execute();
  await importing.publish();
  expect(step()).toMatchObject({ name: 'failed', failure: { code: 'upload-expired' } });
}, 30_000);

test.each([
  ['46.5', '52', '46,50 € +11,8 %'],
  ['1355', '135.5', '1 355,00 € −90,0 %'],
  ['0.125', '0.12501', '0,125 € '],
  ['0', '5', '0,00 € '],
])('a price of %s that becomes %s', (before, after, shown) => {
  const text = `${formatUnitPrice(before)} ${priceChange(before, after) ?? ''}`;
  expect(text.replaceAll('\u00a0', ' ')).toBe(shown);
});
