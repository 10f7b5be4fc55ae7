import { readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { emptyFileStore, FILE_STORES } from '../support/buckets';
import { DATABASES, emptyStorage } from '../support/databases';
import { startSmtpServer } from '../support/mail';
import { flatOn, PDF, person, upload } from '../support/packages';
import { runProduct, startServe } from '../support/product';
import { openTestServer, SERVER } from '../support/server';
import { officeOn } from '../support/workbooks';
import { writeFolder } from '../workbook/fixtures/reading';
import { overHttp } from '../support/over-http';
import { jobsDone, soldProject } from './sites';

test.runIf(DATABASES.includes('PostgreSQL') && FILE_STORES.includes('S3'))(
  'two instances start together on an empty database and bucket, and act as one',
  async () => {
    const smtp = await startSmtpServer();
    onTestFinished(smtp.stop);
    const { settings, remove } = await emptyStorage('PostgreSQL');
    onTestFinished(remove);
    const shared = {
      ...settings,
      ...(await emptyFileStore('S3')),
      PUBLIC_URL: SERVER,
      SMTP_URL: smtp.url,
      RATE_LIMITS: '1',
    };
    const processes = await Promise.all([startServe(shared), startServe(shared)]);
    onTestFinished(async () => void (await Promise.all(processes.map(({ kill }) => kill()))));
    const site = await openTestServer('SQLite', shared);
    onTestFinished(site.close);
    const [one, two] = processes.map(({ origin }) => overHttp(site, () => origin));

    // The command's import, and an upload that one takes and the other publishes.
    const imported = await runProduct(
      ['import', writeFolder(soldProject(6).csvFiles()), '--no-wait'],
      shared,
    );
    expect(imported.code).toBe(0);
    const admin = await person(site, { role: 'admin' });
    const company = async (server) => (await server.get('/api/company?company=1')).data;
    expect([(await company(one)).name, (await company(two)).name]).toEqual(['Corners', 'Corners']);
    const renamed = soldProject(6)
      .setting('company', 'name', 'Renamed')
      .setting('company', 'logo', 'logo.png');
    const logo = sharp({ create: { width: 400, height: 200, channels: 3, background: 'teal' } });
    const sheets = Object.entries(renamed.csvFiles()).map(([name, text]) => [name, strToU8(text)]);
    const zip = zipSync({ ...Object.fromEntries(sheets), 'logo.png': await logo.png().toBuffer() });
    const uploaded = await officeOn(one, admin).upload(zip, 'corners.zip');
    expect((await officeOn(two, admin).publish(uploaded)).status).toBe(200);
    await jobsDone(site);
    for (const server of [one, two]) {
      const { name, logo } = await company(server);
      const [address] = /https:[^"]+/.exec(JSON.stringify(logo));
      expect([name, (await server.get(address)).headers['content-type']]).toEqual([
        'Renamed',
        'image/webp',
      ]);
    }

    // Sessions and rate limits.
    const { token } = (await one.accounts.register('new@example.com')).data;
    expect((await two.call('logout', { token })).status).toBe(200);
    expect((await one.accounts.user(token)).status).toBe(401);
    const guess = async (server) =>
      (await server.accounts.login('new@example.com', 'wrong 1')).status;
    expect(await guess(two)).toBe(401);
    for (let status = 401; status !== 429; status = await guess(one)) expect(status).toBe(401);
    expect(await guess(two)).toBe(429);

    // Links that one signs open files through the other.
    const buyer = await person(site, { email: 'buyer-6@example.com' });
    const flat = await flatOn(one, 'T-6');
    const { id } = await flat.saved(buyer, 'a/floor=F2');
    const pdf = await one.call('packagePdf', { token: buyer.token, params: { id } });
    expect((await two.get(pdf.data.url)).text).toMatch(/^%PDF/);
    const special = (await flat.addSpecial(admin, id, 'c/door')).data.selection_id;
    await upload(two, admin, special, { 'drawing.pdf': PDF });
    const attachment = await two.call('specialFile', {
      token: buyer.token,
      params: { id: special, fileId: 1 },
    });
    expect((await one.get(attachment.data.url)).bytes).toEqual(PDF);

    // Of two confirmations at once, one stands. Each job is done by one instance.
    const buyers = [1, 2, 3].map((number) => `buyer-${number}@example.com`);
    for (const [index, email] of buyers.entries()) {
      const buyer = await person(site, { email });
      const [here, there] = [
        await flatOn(one, `T-${index + 1}`),
        await flatOn(two, `T-${index + 1}`),
      ];
      const replies = await Promise.all([
        here.confirm(buyer, here.packageId('basic')),
        there.confirm(buyer, there.packageId('plus')),
      ]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    }
    await jobsDone(site);
    const receipts = smtp.mails.filter(({ attachments }) => attachments.length > 0);
    expect(receipts.map(({ to }) => to).sort()).toEqual(buyers);

    const folders = new Set((await site.storage.files.list()).map((key) => key.split('/')[0]));
    expect([...folders]).toEqual([
      'attachments',
      'marks',
      'orders',
      'pictures',
      'scripts',
      'sources',
      'temporary',
      'uploads',
    ]);
    expect(readdirSync(settings.DATA_DIR)).toEqual([]);
    expect(await Promise.all(processes.map(({ stop }) => stop()))).toEqual([0, 0]);
  },
);
