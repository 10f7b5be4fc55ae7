import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createDesigner } from '../../src/designer/designer';
import type { Arrival, Environment, Placement } from '../../src/designer/environment';
import { createPackages } from '../../src/designer/packages/packages';
import { findSlot } from '../../src/domain/design/design';
import { KALDA, openTestServer, SERVER, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

/** The routes from before a logout in each browser, which is known by its storage. */
const oldRoutes = new WeakMap<object, Set<string>>();

async function openKalda() {
  const server = await openTestServer();
  await server.import(new Draft('kalda'));
  return server;
}

/** Gives a test file the real server with Kalda in it, and a way to open designers on that. */
export function useKalda(openServer = openKalda) {
  const context = { server: undefined as unknown as TestServer, fetchesAllRooms: true, open };
  beforeAll(async () => {
    context.server = await openServer();
  });
  afterAll(() => context.server.close());

  async function open(
    route = '/',
    placement: Partial<Placement> = {},
    pageLanguage = '',
    stored = new Map<string, string>(),
    pageOrigin = KALDA,
  ) {
    const world = {
      history: [route],
      requests: [] as string[],
      events: [] as [string, unknown][],
      timers: new Map<() => void, number>(),
      /** Set it to hold back what waits for a paint. */
      unpainted: undefined as (() => void)[] | undefined,
      clipboard: '' as string | Error,
      isOffline: false,
      losesAnswers: false,
      leftTo: '',
      pageQuery: new URLSearchParams(),
      now: 0,
      cancelsEvents: false,
      stored,
    };
    let callsUnderWay = 0;
    const storageListeners: ((key: string) => void)[] = [];
    let arrive: (arrival: Arrival) => void = () => undefined;
    const environment: Environment = {
      serverOrigin: SERVER,
      pageOrigin,
      address: {
        // As a page's hash is read after a reload.
        read: () => ({ route, kind: 'return' }),
        write: (written, mode) => world.history.splice(mode === 'push' ? Infinity : -1, 1, written),
        listen: (listener) => ((arrive = listener), () => undefined),
        linkTo: () => undefined,
      },
      async fetch(url, init) {
        if (world.isOffline) throw new TypeError('Failed to fetch');
        world.requests.push(String(url));
        const request = new Request(url, init);
        callsUnderWay++;
        const reply = await context.server.app.inject({
          url: String(url).slice(SERVER.length),
          method: init?.method as 'GET',
          headers: Object.fromEntries(request.headers),
          body: request.body ? Buffer.from(await request.arrayBuffer()) : undefined,
        });
        callsUnderWay--;
        if (world.losesAnswers) throw new TypeError('Failed to fetch');
        return new Response(reply.body, { status: reply.statusCode });
      },
      storage: {
        read: (key) => world.stored.get(key),
        write: (key, value) =>
          Boolean(value === undefined ? world.stored.delete(key) : world.stored.set(key, value)),
        listen: (listener) => void storageListeners.push(listener),
      },
      oldHistory: {
        mark: () =>
          void oldRoutes.set(stored, new Set([...(oldRoutes.get(stored) ?? []), ...world.history])),
        renew: () => void oldRoutes.get(stored)?.delete(world.history.at(-1)),
        isHere: () => oldRoutes.get(stored)?.has(world.history.at(-1)) ?? false,
      },
      saveJson: () => undefined,
      leaveTo: (url) => (world.leftTo = url),
      pageLanguage: () => pageLanguage,
      pageParameter: (name) => world.pageQuery.get(name) ?? undefined,
      now: () => world.now,
      after(milliseconds, action) {
        world.timers.set(action, world.now + milliseconds);
        return () => world.timers.delete(action);
      },
      afterPaint: (action) => (world.unpainted ? world.unpainted.push(action) : action()),
      async copyText(text) {
        if (world.clipboard instanceof Error) throw world.clipboard;
        world.clipboard = text;
      },
      emit: (name, detail) => world.events.push([name, detail]) > 0 && !world.cancelsEvents,
    };
    const where = {
      companyOrigin: KALDA,
      project: 'kalda',
      building: 'A',
      apartment: '1',
      ...placement,
    };
    const designer = createDesigner(environment, where);
    onTestFinished(() => designer.stop());
    await designer.start();
    // As the first picture does.
    if (context.fetchesAllRooms) await designer.completeLayout();

    const state = () => designer.$state.get();
    return {
      ...designer,
      world,
      where,
      state,
      route: () => world.history.at(-1) ?? '',
      path: () => world.history.at(-1)?.split('?')[0],
      notice: () => designer.choosing.$notice.get(),
      eventsOf: (name: string) =>
        world.events.filter(([type]) => type === name).map(([, detail]) => detail),
      choose(text: string) {
        const [room = '', group = '', material = ''] = text.split(/[/=]/);
        designer.choosing.choose({ room, group, material });
      },
      held(slot: string) {
        const [room = '', group = ''] = slot.split('/');
        return findSlot(state().work?.design.choices ?? [], { room, group })?.material;
      },
      /** Moves the clock on, and runs the timers that fall due. */
      wait(milliseconds: number) {
        const end = world.now + milliseconds;
        for (;;) {
          const [next] = [...world.timers]
            .filter(([, at]) => at <= end)
            .sort((a, b) => a[1] - b[1]);
          if (!next) break;
          world.timers.delete(next[0]);
          world.now = next[1];
          next[0]();
        }
        world.now = end;
      },
      /** Tells it of a change that another tab has made to the storage. */
      hear: (key: string) => storageListeners.forEach((listener) => listener(key)),
      /** Until no call is under way, and none has followed from the last answer. */
      async rest() {
        if (designer.$session.get()) (await designer.loadAccount()).part(createPackages);
        for (let quiet = 0; quiet < 5; quiet = callsUnderWay > 0 ? 0 : quiet + 1)
          await setImmediate();
      },
      back() {
        world.history.pop();
        arrive({ route: world.history.at(-1) ?? '', kind: 'return' });
      },
    };
  }
  return context;
}
