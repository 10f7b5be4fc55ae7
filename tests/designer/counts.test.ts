import { expect, test } from 'vitest';
import { pinningOf } from '../../src/designer/design/pinning';
import { roomGroups } from '../../src/designer/design/room-groups';
import { hasOnRequest, totalOf } from '../../src/designer/design/totals';
import { createConfirming } from '../../src/designer/packages/confirming';
import { createPackages } from '../../src/designer/packages/packages';
import { rebase } from '../../src/designer/packages/rebase';
import { stageOffer } from '../../src/designer/packages/stage-offer';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { createSharing } from '../../src/designer/share/shared-link';
import { choose } from '../../src/domain/design/choose';
import { findSlot } from '../../src/domain/design/design';
import { whyUnorderable } from '../../src/domain/design/lines';
import { quote } from '../../src/domain/design/quote';
import sadama from '../samples/sadama-answers.json';
import { accountsOn } from '../support/accounts';
import { openTestServer, SERVER } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';
import { holdingsOf, loggedIn } from './people';

const BUYER = 'buyer@example.com';
const SOCKETS = { room: 'living', group: 'sockets' };
const PINS = [0.1, 0.2, 0.3].map((x) => ({ at: { x, y: 0.5 }, note: `${x} m` }));

const site = useKalda(async () => {
  const server = await openTestServer();
  const draft = new Draft('sadama');
  const rowOf = (group: string) => draft.rows('groups').findIndex(([code]) => code === group) + 1;
  await server.import(
    draft
      .set('groups', rowOf('dimmers'), { marks: 'yes' })
      .set('groups', rowOf('worktop'), { max_count: '2' })
      .fill('apartments', 'buyers', BUYER)
      .fill('apartments', 'status', 'sold'),
  );
  return server;
});

async function open(route = '/', place = {}, stored = new Map()) {
  const designer = await site.open(
    route,
    { project: 'sadama', apartment: '9', ...place },
    '',
    stored,
  );
  const work = () => designer.state().work;
  return {
    ...designer,
    work,
    sockets: () => findSlot(work().design.choices, SOCKETS),
    group: (code: string, room = 'living') =>
      roomGroups(work(), room).find(({ group }) => group.code === code),
  };
}

test('every design of sadama is right in the designer and in its order, or cannot be confirmed', async () => {
  const admin = await loggedIn(site.server, 'admin@example.com', 'admin');
  for (const { arguments: args, expected } of sadama.quotes) {
    const [building, apartment, layout, start] = ['building', 'apartment', 'layout', 'package'].map(
      (name) => args[args.indexOf(`--${name}`) + 1],
    );
    const { stored } = await loggedIn(site.server, BUYER);
    const designer = await open(`/en/${start}/living`, { building, apartment, layout }, stored);
    await holdingsOf(designer);
    args.forEach((flag, at) => {
      const [room, group, value] = args[at + 1]?.split(/[/=]/) ?? [];
      if (flag === '--choose') designer.choosing.choose({ room, group, material: value });
      if (flag === '--count') designer.choosing.choose({ room, group, count: Number(value) });
    });
    expect(quote(designer.work().layout.priceList, designer.work().design)).toEqual(expected);

    const { part } = await designer.loadAccount();
    await part(createPackages).saving.saveAs('Mine');
    expect(designer.eventsOf('save')).toMatchObject([expected]);
    part(createConfirming).$stage.set('kitchen');
    await part(createConfirming).confirm();
    const { order } = designer.work().saved;
    if (expected.lines.some((line) => line.on_request)) {
      expect([order, hasOnRequest(designer.work())]).toEqual([null, true]);
      const offer = stageOffer(designer.work(), designer.state().holdings, 'kitchen');
      expect(whyUnorderable(offer.lines)).toBe('price-on-request');
    } else {
      const lines = expected.lines.map(({ on_request, ...line }) => ({
        ...line,
        onRequest: on_request,
      }));
      expect(order).toMatchObject({ total_cents: expected.total_cents, lines });
      const voiding = { token: admin.token, params: { id: order.id }, body: { reason: 'Next' } };
      expect((await accountsOn(site.server).call('voidOrder', voiding)).status).toBe(200);
    }
    designer.stop();
  }
}, 120_000);

test('"no" and the stepper show what they would do to the total', async () => {
  const designer = await open();
  const { noneCents } = designer.group('fronts');
  designer.choosing.choose({ room: 'living', group: 'fronts', count: 0 });
  expect([noneCents < 0, totalOf(designer.work())]).toEqual([true, noneCents]);

  const [fewer, more] = designer.group('dimmers').steps;
  designer.choosing.choose({ room: 'living', group: 'dimmers', count: 2 });
  expect([fewer, totalOf(designer.work())]).toEqual([undefined, noneCents + 2 * more]);
  expect(designer.group('dimmers', 'bedroom').steps).toEqual([-more, undefined]);
});

test('an allowance is told only where something is included', async () => {
  const draft = new Draft('sadama').setting('project', 'id', 'allowing');
  draft.setting('project', 'name', 'Allowing');
  for (const [at, [code]] of draft.rows('groups').entries())
    if (['floor-tile', 'heating'].includes(code)) draft.set('groups', at + 1, { allowance: '50' });
  await site.server.import(draft.dropColumn('apartments', 'buyers'));
  const { group } = await open('/', { project: 'allowing' });
  const told = ['floor-tile', 'heating'].map((code) => group(code, 'bathroom').allowanceCents);
  // With 24% VAT. The included package has no heating.
  expect(told).toEqual([6_200, undefined]);
});

test('the stepper prices the first piece apart where it only takes a credit back', async () => {
  const designer = await open();
  designer.choosing.choose({ room: 'living', group: 'worktop', count: 0 });
  const { steps, pieceCents } = designer.group('worktop');
  const credit = Math.round(pieceCents * 0.625);
  expect([steps[1], totalOf(designer.work())]).toEqual([credit, -credit]);
  designer.choosing.choose({ room: 'living', group: 'worktop', count: 1 });
  expect(designer.group('worktop').steps).toEqual([-credit, pieceCents]);
});

test('the rule notice names the thermostat that heating brings, and no option that only waits', async () => {
  const designer = await open();
  designer.choose('bathroom/heating=HT-2');
  expect(designer.notice().changes).toMatchObject([
    { material: 'TH-2', count: 1, from: { count: 0 } },
  ]);
  designer.choose('living/fronts=KF-V');
  expect(designer.held('living/dishwasher')).toBe('DW-60');
  expect(designer.notice().changes.map(({ group }) => group)).toEqual(['worktop']);
});

test('one tap too many on the stepper loses no pin', async () => {
  const designer = await open();
  designer.choosing.choose({ ...SOCKETS, pins: PINS });
  for (const count of [2, 1, 0, 1, 2, 3]) designer.choosing.choose({ ...SOCKETS, count });
  expect(designer.sockets().pins).toEqual(PINS);
});

test('a group for all rooms keeps the pins of the other rooms, through taps and variants', async () => {
  const designer = await open('/', { apartment: '6' });
  const [far, pins] = [{ room: 'bedroom-2', group: 'dimmers' }, PINS.slice(0, 2)];
  designer.choosing.choose({ ...far, pins });
  for (const count of [1, 0, 1, 2])
    designer.choosing.choose({ room: 'living', group: 'dimmers', count });
  for (const { id } of designer.work().layout.variants.toReversed())
    await designer.router.switchVariant(id);
  expect(findSlot(designer.work().design.choices, far)).toMatchObject({ count: 2, pins });
});

test.each([
  [{ material: 'EL-U' }, { count: 3, pins: PINS }],
  [{ count: 3, pins: PINS }, { material: 'EL-U' }],
])('%j here and %j in another browser both hold', async (here, there) => {
  const designer = await open();
  designer.choosing.choose({ ...SOCKETS, count: 1 });
  const { layout, design } = designer.work();
  const saved = { id: 1, custom: true, revision: 1, specials: [], ...design };
  const { choices } = choose(layout.priceList, design, { ...SOCKETS, ...there }).design;
  designer.choosing.choose({ ...SOCKETS, ...here });
  const held = { ...designer.work(), saved: { ...saved, design } };
  const { work } = rebase(held, layout, { ...saved, revision: 2, choices });
  expect(findSlot(work.design.choices, SOCKETS)).toMatchObject({ ...here, ...there });
});

test('pins go along to another planning variant', async () => {
  const designer = await open('/', { apartment: '6' });
  designer.choosing.choose({ ...SOCKETS, pins: PINS });
  await designer.router.switchVariant(designer.work().layout.variants[1].id);
  expect(designer.sockets()).toMatchObject({ count: 3, pins: PINS });
});

test('a design too long for a web server survives a reload, a draft, a short link and a mail', async () => {
  const designer = await open('/', { apartment: '6' });
  const { design: start } = designer.work();
  for (const { room, group } of start.choices.filter(({ group }) => group === 'sockets')) {
    const pins = Array.from({ length: 10 }, (_, n) => ({
      at: { x: n / 10, y: 0.4321 },
      note: 'ж'.repeat(60),
    }));
    designer.choosing.choose({ room, group, pins });
  }
  const { design } = designer.work();
  const opened = async (address: string) => (await open(address.replace(SERVER, ''))).work().design;

  const { route, address } = designer.eventsOf('navigate').at(-1);
  expect([route.length > 6_000, address.indexOf('#') < 200]).toEqual([true, true]);
  expect(await opened(address)).toEqual(design);

  const later = await open('/', { apartment: '6' }, designer.world.stored);
  await later.router.resumeDraft(later.notice().draft);
  expect(later.work().design).toEqual(design);

  const sharing = (await designer.loadAccount()).part(createSharing);
  const { url } = await sharing.share(formatSharedRoute(designer.state())).ready;
  const { text } = await site.server.get(new URL(url).pathname);
  const target = /rel="next" href="(.*?)"/.exec(text)[1].replaceAll('&amp;', '&');
  expect(target).toContain('#&selections=');
  expect(await opened(target)).toEqual(design);

  const body = { email: 'guest@example.com', homeDesignerUrl: target, lang: 'en', companyId: 1 };
  await accountsOn(site.server).call('guestLink', { body });
  const mails = site.server.storage.db.selectFrom('mails').where('kind', '=', 'guest-link');
  expect((await mails.select('facts').executeTakeFirstOrThrow()).facts).toContain(url);
});

test('a pin is a piece, priced as the total moves, and numbered through all rooms', async () => {
  const designer = await open();
  const pinning = (room: string) =>
    pinningOf(designer.work(), { room, group: 'sockets' }, designer.choosing);
  const [before, { cents }] = [totalOf(designer.work()), pinning('living').more];
  pinning('bedroom').change(0, PINS[0]);
  let count = 0;
  while (pinning('living').more) pinning('living').change(count++, PINS[1]);
  expect(totalOf(designer.work()) - before).toBe((count + 1) * cents);
  expect(pinning('living').change(count, PINS[1])).toBe(false);
  expect(designer.sockets().count).toBe(count);

  pinning('living').remove(0);
  expect(designer.sockets().count).toBe(count - 1);
  expect(pinning('bedroom').own).toMatchObject([{ ...PINS[0], number: count }]);
});
