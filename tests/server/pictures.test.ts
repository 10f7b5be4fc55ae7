import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { awaitPictures } from '../../src/server/pictures/queue-pictures';
import { startBaking } from '../../src/server/pictures/start-baking';
import { DATABASES } from '../support/databases';
import { openTestServer, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

const CORNERS = 'https://corners.example';

const png = (background: string) =>
  sharp({ create: { width: 1800, height: 900, channels: 4, background } })
    .png()
    .toBuffer();

/** Room `a` is the stock bedroom, whose floor its `floor` group controls. */
function withScene() {
  return new Draft()
    .set('rooms', 2, { scene: 'bedroom' })
    .set('groups', 5, { surface: 'floor' })
    .set('groups', 3, { surface: 'worktop' })
    .set('materials', 2, { color: '#aa0000' })
    .set('materials', 3, { color: '#00aa00' });
}

describe.each(DATABASES)('pictures on %s', (database) => {
  let server: TestServer;
  beforeEach(async () => void (server = await openTestServer(database)));
  afterEach(() => server.close());

  const roomPicture = async (room = 0) => (await server.layout('A-1', CORNERS)).rooms[room].picture;

  async function bake(keys: string[]) {
    const baking = startBaking(server.storage, () => undefined);
    return awaitPictures(server.storage.db, keys, () => undefined).finally(() => baking.stop());
  }

  test('each surface has an overlay, and a group whose surface is missing has none', async () => {
    await server.import(withScene());
    const { overlays } = await roomPicture();
    expect(overlays.map(({ shownFor }) => shownFor?.material ?? 'default')).toEqual([
      'default',
      'F1',
      'F2',
      'F3',
      'default',
      'default',
      'default',
    ]);
    expect(await roomPicture(1)).toBeNull();
  });

  test('only a change of looks gives a picture a new address', async () => {
    const first = await server.import(withScene());
    const repriced = withScene().set('materials', 2, { unit_price: '99', name_en: 'Red' });
    expect((await server.import(repriced)).queued).toEqual(first.queued);
    const recoloured = await server.import(withScene().set('materials', 2, { color: '#0000aa' }));
    expect(recoloured.queued.filter((key) => !first.queued.includes(key))).toHaveLength(1);
  });

  test("a studio's pictures are served in their order and two widths, and baked once", async () => {
    const draft = new Draft()
      .set('rooms', 2, { image: 'base.png' })
      .add('layers', {
        layout: 'L',
        room: 'a',
        group: 'floor',
        material: 'F1',
        image: 'f.png',
        layer: '7',
      })
      .add('layers', {
        layout: 'L',
        room: 'a',
        group: 'door',
        material: 'D1',
        image: 'd.png',
        layer: '2',
      });
    const files = {
      'base.png': await png('#fff'),
      'f.png': await png('#f008'),
      'd.png': await png('#00f'),
    };
    const { queued } = await server.import(draft, files);
    const { overlays } = await roomPicture();
    expect(overlays.map(({ shownFor }) => shownFor.material)).toEqual(['D1', 'F1']);
    const path = (size: string) => new URL(overlays[1].picture[size]).pathname;

    const early = await server.app.inject(path('phone'));
    expect([early.statusCode, early.headers['cache-control']]).toEqual([307, 'no-store']);
    expect(await bake(queued)).toEqual([]);

    for (const [size, width] of [
      ['phone', 800],
      ['desktop', 1600],
    ] as const) {
      const reply = await server.app.inject(path(size));
      expect(reply.headers['cache-control']).toContain('immutable');
      expect(await sharp(reply.rawPayload).metadata()).toMatchObject({
        format: 'webp',
        width,
        hasAlpha: true,
      });
    }
    expect(
      (await server.import(draft.set('materials', 2, { unit_price: '1' }), files)).queued,
    ).toEqual([]);
  });

  test('a request waits for its picture to be baked', async () => {
    await server.import(new Draft());
    const { favicons } = (await server.get(`/api/company?url=${CORNERS}`)).data;
    const origin = await server.app.listen({ port: 0, host: '127.0.0.1' });
    const pending = fetch(origin + new URL(favicons[32]).pathname);
    const baking = startBaking(server.storage, () => undefined);
    const bytes = await (await pending).arrayBuffer().finally(() => baking.stop());
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'png', width: 32, height: 32 });
  });

  test('an address that no recipe has is not found at once', async () => {
    expect((await server.get(`/files/${'0'.repeat(32)}-phone.webp`)).status).toBe(404);
  });
});
