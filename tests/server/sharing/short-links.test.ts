import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodeDesign } from '../../../src/domain/design/link';
import { Outage } from '../../../src/server/base/outage';
import { openLinkPictures } from '../../../src/server/pictures/link-pictures';
import { awaitPictures } from '../../../src/server/pictures/queue-pictures';
import { startBaking } from '../../../src/server/pictures/start-baking';
import { accountsOn, routeOf } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { openTestServer, SERVER, type TestServer } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';

const SITE = 'https://corners.example';
const OTHER_SITE = 'https://other.example';
const PLACE = 'project=1&apartment_layout_id=1';
const route = (floor: string, page = 'b') =>
  `/en/custom/${page}?${PLACE}&selections=${encodeURIComponent(`["b/floor=${floor}"]`)}`;

const png = (background: string) =>
  sharp({ create: { width: 1800, height: 900, channels: 4, background } })
    .png()
    .toBuffer();

/** Only room `b` has a picture: white, and under floor F2 half red. */
function workbook(origins = `${SITE}|https://old.corners.example`) {
  return new Draft()
    .setting('company', 'name', 'Corners <b>&"Co"')
    .setting('company', 'origins', origins)
    .set('rooms', 3, { image: 'base.png' })
    .add('layers', {
      layout: 'L',
      room: 'b',
      group: 'floor',
      material: 'F2',
      image: 'f.png',
      layer: '1',
    });
}

describe.each(DATABASES)('short links on %s', (database) => {
  let server: TestServer;
  let files: Record<string, Buffer>;
  let queued: string[];
  beforeAll(async () => {
    server = await openTestServer(database, { RATE_LIMITS: '0.25' });
    files = { 'base.png': await png('#fff'), 'f.png': await png('#ff000080') };
    ({ queued } = await server.import(workbook(), files));
    await server.import(
      new Draft().setting('company', 'id', 'other').setting('company', 'origins', OTHER_SITE),
    );
  });
  afterAll(() => server.close());

  const shorten = (url: string, from?: string) =>
    accountsOn(server).call('shortLink', { body: { url }, from });
  const open = (url: string) => server.get(new URL(url).pathname);
  async function targetOf(url: string) {
    const { text } = await open((await shorten(url)).data.url);
    return /<a href="([^"]+)"/.exec(text)?.[1].replaceAll('&amp;', '&') ?? '';
  }

  test('a crawler gets the title, the designed room and a way on, with no redirect', async () => {
    const { data } = await shorten(`${SITE}/design#${route('F2')}`);
    expect(data.url).toMatch(/^https:\/\/designer\.example\/s\/[0-9a-z]{12}$/);
    expect((await open(data.image)).status).toBe(503);
    const baking = startBaking(server.storage, () => undefined);
    await awaitPictures(server.storage.db, queued, () => undefined).finally(() => baking.stop());

    const { status, text, headers } = await open(data.url);
    const tags = Object.fromEntries(
      [...text.matchAll(/<meta \w+="(\S+)" content="(.*)">/g)].map((match) => match.slice(1)),
    );
    expect([status, headers.refresh, text.includes('http-equiv')]).toEqual([200, undefined, false]);
    expect(tags).toMatchObject({
      'og:url': data.url,
      'og:title': expect.stringMatching(/^Room b · .* A-1 · Corners &lt;b&gt;&amp;&quot;Co&quot;$/),
      'og:image': data.image,
      'og:image:width': '1200',
      'og:image:height': '600',
      'twitter:card': 'summary_large_image',
    });
    expect(text).not.toContain('<b>');

    async function colorOf(url: string) {
      const reply = await server.app.inject(new URL((await shorten(url)).data.image).pathname);
      expect(reply.headers['content-type']).toBe('image/jpeg');
      const { channels } = await sharp(reply.rawPayload).stats();
      return channels.map(({ mean }) => Math.round(mean / 127.5));
    }
    expect(await colorOf(SERVER + route('F2'))).toEqual([2, 1, 1]);
    expect(await colorOf(SERVER + route('F1'))).toEqual([2, 2, 2]);
    expect(await colorOf(SERVER + route('F2', 'summary'))).toEqual([2, 1, 1]);
  });

  test('thirty first visits make one picture, and a full store costs nobody theirs', async () => {
    const { files } = server.storage;
    const { data } = await shorten(SERVER + route('F2'));
    for (const key of await files.list('flattened')) await files.delete(key);
    const put = vi.spyOn(files, 'put').mockRejectedValueOnce(new Outage('file store', 'ENOSPC'));
    onTestFinished(() => put.mockRestore());
    expect([(await open(data.url)).status, (await open(data.image)).status]).toEqual([200, 200]);

    const visits = await Promise.all(Array.from({ length: 30 }, () => open(data.image)));
    expect(visits.map(({ status }) => status)).toEqual(Array(30).fill(200));
    expect(put).toHaveBeenCalledTimes(2);
  });

  test('only the newest pictures are kept, and only so many wait to be made', async () => {
    const { files } = server.storage;
    const pictures = openLinkPictures(server.storage, 2);
    onTestFinished(() => pictures.close());
    const small = await sharp(await png('#fff'))
      .resize(8)
      .webp()
      .toBuffer();
    const layers = Array.from({ length: 40 }, (_, index) => `layer${index}`);
    for (const layer of layers) await files.put(`pictures/${layer}-desktop.webp`, small);
    const made = await Promise.all(layers.map((layer) => pictures.get([layer])));
    expect(made.filter(Boolean)).toHaveLength(32);
    expect(await files.list('flattened')).toHaveLength(2);
  });

  test('while the database is away, a visitor gets a page', async () => {
    const { data } = await shorten(SERVER + route('F2'));
    vi.spyOn(server.storage.db, 'selectFrom').mockImplementationOnce(() => {
      throw new Outage('database', 'away');
    });
    const { status, text } = await open(data.url);
    expect([status, text]).toEqual([503, expect.stringContaining('</h1>')]);
  });

  test('a project without pictures has a preview without one', async () => {
    const { data } = await shorten(`${OTHER_SITE}/en/basic/a?apartment_layout_id=2`);
    expect(data.image).toBeNull();
    expect((await open(data.url)).text).not.toContain('og:image');
  });

  test.each([
    [`${SITE}/design?page=3#`, `${SITE}/design?page=3#/en/custom/b?${PLACE}&`],
    [SITE, `${SITE}/en/custom/b?${PLACE}&`],
    [SERVER, `${SERVER}/en/custom/b?${PLACE}&`],
  ])('a link on %s leads back there, with its choices', async (base, start) => {
    const target = await targetOf(base + route('F3'));
    expect(target.slice(0, start.length)).toBe(start);
    expect(decodeDesign(routeOf(target).query.selections)?.choices).toContainEqual({
      room: 'b',
      group: 'floor',
      material: 'F3',
      count: 1,
      pins: [],
    });
  });

  test('nothing personal is kept, so the same design has the same address', async () => {
    const personal = 'token=secret&selected_user=7&name=Mari&email=m%40example.com';
    const plain = await shorten(`${SITE}/design#${route('F2')}`);
    const laden = `https://mari:secret@corners.example/design?${personal}#${route('F2')}&${personal}&x=1`;
    expect((await shorten(laden)).data.url).toBe(plain.data.url);
    expect((await shorten(`${SITE}/design#${route('F3')}`)).data.url).not.toBe(plain.data.url);
    expect((await server.dump()).short_links.join()).not.toMatch(/secret|mari|user/i);
  });

  test.each([
    [`https://stranger.example/#${route('F2')}`, 'invalid-link'],
    [`${SITE}@stranger.example/#${route('F2')}`, 'invalid-link'],
    [`http://corners.example/#${route('F2')}`, 'invalid-link'],
    [`javascript://corners.example/#${route('F2')}`, 'invalid-link'],
    [`${SITE}/about`, 'invalid-link'],
    [`${SITE}/#/en/custom/b?${PLACE}&selections=1cut`, 'invalid-link'],
    [`${SITE}/#/en/99/summary?${PLACE}`, 'invalid-link'],
    [`${SITE}/#/en/%E0/b?${PLACE}`, 'invalid-link'],
    [`${SERVER}${route('F2')}&company=%00`, 'invalid-link'],
    [`${OTHER_SITE}/#${route('F2')}`, 'content-not-found'],
    [`${SERVER}${route('F2')}&company=other`, 'content-not-found'],
  ])('%s is refused', async (url, code) => {
    expect((await shorten(url)).body.code).toBe(code);
  });

  test("a sentence's last dot does no harm, and a cut code gets a page that says so", async () => {
    const { url } = (await shorten(SERVER + route('F2'))).data;
    expect((await open(`${url}).`)).status).toBe(200);
    const cut = await open(url.slice(0, -1));
    expect([cut.status, cut.text]).toEqual([404, expect.stringContaining('incomplete')]);
  });

  test('a link to an origin that the company has given up leads nowhere', async () => {
    const { url } = (await shorten(`https://old.corners.example/#${route('F2')}`)).data;
    await server.import(workbook(SITE), files);
    const { status, text } = await open(url);
    expect([status, text.includes('old.corners')]).toEqual([404, false]);
  });

  test('a client can make only so many', async () => {
    const statuses = [];
    for (let count = 0; count < 31; count++)
      statuses.push((await shorten(SERVER + route('F2'), '192.0.2.1')).status);
    expect(statuses).toEqual([...Array(30).fill(200), 429]);
  });
});
