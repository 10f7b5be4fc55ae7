import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../../src/server/backup/restore-backup';
import { writeBackup } from '../../../src/server/backup/write-backup';
import { fileIdOf } from '../../../src/workbook/files/source-files';
import { DATABASES } from '../../support/databases';
import { HELP_FILES, OWN_VIDEO, withOwnHelp } from '../../support/help';
import { openTestServer, SERVER, type TestServer } from '../../support/server';
import { writeFolder, zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { kalda, withOffice } from '../publishing/workbook-site';

const helpOf = async (server: TestServer, lang: string, company = 1) =>
  (await server.get(`/api/help?company=${company}&lang=${lang}`)).data;
const fetchFrom = ({ app }: TestServer, url: string, headers = {}) =>
  app.inject({ url: url.replace(SERVER, ''), headers });

describe.each(DATABASES)('help on %s', (database) => {
  const site = withOffice(database);
  const importOwn = () => site.server.import(withOwnHelp(kalda()), HELP_FILES);

  test('a company starts with the stock videos, for any site, and with no funding logo', async () => {
    const { videos, funding_logo } = await helpOf(site.server, 'de');
    expect([videos.length, funding_logo]).toEqual([10, null]);
    const [{ url, poster, captions }] = videos;
    expect(captions.steps[0]).toEqual({ start: 0, text: 'Wählen Sie Ihr Haus und Ihre Wohnung.' });
    for (const [address, type] of [
      [url, 'video/mp4'],
      [poster, 'image/webp'],
      [captions.url, 'text/vtt; charset=utf-8'],
    ]) {
      const { headers } = await fetchFrom(site.server, address, { origin: 'https://any.example' });
      expect(headers).toMatchObject({
        'content-type': type,
        'access-control-allow-origin': '*',
        'cache-control': expect.stringContaining('immutable'),
      });
    }
  });

  test('its own video replaces just one, and English stands in for a missing language', async () => {
    const before = await helpOf(site.server, 'et');
    const { queued } = await importOwn();
    const [et, en, de] = await Promise.all(['et', 'en', 'de'].map((l) => helpOf(site.server, l)));
    expect(et.videos.slice(0, 9)).toEqual(before.videos.slice(0, 9));
    expect(et.videos[9]).toMatchObject({
      topic: 'plan',
      device: 'mobile',
      captions: { lang: 'et', steps: [{ start: 1, text: 'Ava plaan.' }] },
    });
    expect([de.videos[9].captions.lang, de.funding_logo]).toEqual(['en', en.funding_logo]);
    const pictures = [et.funding_logo, en.funding_logo, et.videos[9].poster];
    const keys = new Set(pictures.map((url) => /\/files\/(\w+)/.exec(url)[1]));
    expect(queued.filter((key) => keys.has(key))).toHaveLength(3);
    expect(await helpOf(site.server, 'et', 2)).toEqual(before);
  });

  test('a video comes in the range that is asked for', async () => {
    await importOwn();
    const { url } = (await helpOf(site.server, 'en')).videos[9];
    const size = OWN_VIDEO.length;
    const etag = `"${fileIdOf(OWN_VIDEO)}"`;
    for (const [asked, status, start, end] of [
      [{ range: 'bytes=0-1' }, 206, 0, 2],
      [{ range: 'bytes=0-' }, 206, 0, size],
      [{ range: 'bytes=-8', 'if-range': etag }, 206, size - 8, size],
      [{ range: `bytes=100-${size + 9}` }, 206, 100, size],
      [{ range: `bytes=${size}-` }, 416, 0, 0],
      [{ range: 'bytes=0-1,5-6' }, 200, 0, size],
      [{ range: 'bytes=0-1', 'if-range': '"other"' }, 200, 0, size],
      [{ range: 'pages' }, 200, 0, size],
      [{ 'if-none-match': etag }, 304, 0, 0],
    ] as const) {
      const reply = await fetchFrom(site.server, url, { ...asked, 'accept-encoding': 'gzip' });
      const range = { 206: `bytes ${start}-${end - 1}/${size}`, 416: `bytes */${size}` }[status];
      expect([asked, reply.statusCode, reply.headers['content-range']]).toEqual([
        asked,
        status,
        range,
      ]);
      expect(reply.rawPayload.equals(OWN_VIDEO.subarray(start, end))).toBe(true);
    }
  });

  test("no other file of a workbook is served, nor a video under another's name", async () => {
    await importOwn();
    const [video, poster] = [OWN_VIDEO, Buffer.from(HELP_FILES['abi/plaan.svg'])].map(fileIdOf);
    const status = async (name: string) => (await site.server.get(`/media/${name}`)).status;
    expect(await status(`1/${video}.mp4`)).toBe(200);
    for (const name of [
      ...[`2/${video}.mp4`, `9/${video}.mp4`, `stock/${video}.mp4`, `1/${video}.vtt`],
      ...[`1/${poster}.webp`, `1/${poster}.mp4`, 'x/y.mp4', '1/y'],
    ]) {
      expect([name, await status(name)]).toEqual([name, 404]);
    }
    await site.server.import(kalda());
    expect(await status(`1/${video}.mp4`)).toBe(404);
  });

  test('the office publishes them, and keeps them in its download and its starter', async () => {
    const xlsx = xlsxOf(withOwnHelp(kalda()));
    const upload = await site.office.upload(zipOf({ 'k.xlsx': xlsx, ...HELP_FILES }), 'k.zip');
    expect(upload.preview.company_settings).toContainEqual({
      column: 'help · plan · mobile · video',
      type: 'file',
      before: null,
      after: fileIdOf(OWN_VIDEO),
    });
    await site.office.publish(upload);
    expect((await site.office.upload(xlsx)).preview.has_changes).toBe(false);

    const project = await site.office.download('projectWorkbook');
    expect(Object.keys(unzipSync(project.bytes))).toEqual(
      expect.arrayContaining(Object.keys(HELP_FILES)),
    );
    const again = await site.office.upload(project.bytes, project.name);
    expect(again.preview.has_changes).toBe(false);

    const starter = await site.office.download('starterWorkbook');
    expect(Object.keys(unzipSync(starter.bytes))).toContain('help/plan-mobile-captions-et.vtt');
    const { preview } = await site.office.upload(starter.bytes, starter.name);
    expect(preview.company_settings).toEqual([]);

    const without = (await site.office.upload(xlsxOf(kalda()))).preview.company_settings;
    expect(without.map(({ after }) => after)).toEqual(Array(6).fill(null));
  });

  test('they come back from a backup', async () => {
    await importOwn();
    const folder = writeFolder({});
    await writeBackup(site.server.settings, folder);
    const restored = await openTestServer(database);
    onTestFinished(() => restored.close());
    await restoreBackup(restored.settings, folder);
    const help = await helpOf(restored, 'et');
    expect(help).toEqual(await helpOf(site.server, 'et'));
    expect((await fetchFrom(restored, help.videos[9].url)).rawPayload.equals(OWN_VIDEO)).toBe(true);
  });
});
