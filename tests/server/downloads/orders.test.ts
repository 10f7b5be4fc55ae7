import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatCents } from '../../../src/domain/money';
import type { OrderRecord } from '../../../src/domain/order/order';
import { now } from '../../../src/server/base/instants';
import { enqueue } from '../../../src/server/base/jobs/queue';
import { orderJobs } from '../../../src/server/orders/order-pdf';
import { DATABASES } from '../../support/databases';
import { startSmtpServer } from '../../support/mail';
import { readPdf } from '../../support/pdf';
import { kalda, openDownloads, type Downloads } from './open-downloads';

const euros = (cents: number) => formatCents(cents).replaceAll('\u00a0', ' ');

function sumOfPrices(text: string) {
  return [...text.matchAll(/([+−])([\d ]+),(\d\d) €/g)].reduce(
    (sum, [, sign, whole = '', cents]) =>
      sum + (sign === '+' ? 1 : -1) * Number(whole.replaceAll(' ', '') + cents),
    0,
  );
}

describe.each(DATABASES)("an order's PDF and receipt on %s", (database) => {
  let shop: Downloads;
  let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
  let refusal: string | undefined;
  beforeAll(async () => {
    smtp = await startSmtpServer({ refuse: () => refusal });
    shop = await openDownloads(database, { SMTP_URL: smtp.url });
  });
  afterAll(() => Promise.all([shop.close(), smtp.stop()]));

  async function newReceipts() {
    await shop.server.deliverMail();
    return smtp.mails.splice(0);
  }

  async function recordOf(id: number) {
    const orders = shop.server.storage.db
      .selectFrom('orders')
      .innerJoin('order_revisions', 'order_id', 'id')
      .select('record');
    return JSON.parse(
      (await orders.where('id', '=', id).executeTakeFirstOrThrow()).record,
    ) as OrderRecord;
  }

  test('it is stored once, and mailed to each buyer in the language of the order', async () => {
    const buyer = await shop.buyerOf('A-1', '<img src=x>\r\nBcc: x@example.com');
    const order = await buyer.confirm('de');
    expect(await buyer.askForPdf()).toMatchObject({ status: 409, body: { code: 'pdf-not-ready' } });

    // Two workers at once, as after a lost lease, and then once more.
    const { storage } = shop.server;
    const job = { key: `${order.id}-1`, payload: {}, attempts: 1 };
    await Promise.all([1, 2].map(() => orderJobs(storage, shop.printer).run(job)));
    await shop.work('order');
    const pdf = (await shop.follow(await buyer.askForPdf())).rawPayload;
    expect((await readPdf(pdf)).text).toMatch(/Bestätigt.*Bedingungen.*Gesamt inkl\. MwSt\./);

    const receipts = await newReceipts();
    expect(receipts.map(({ to }) => to)).toEqual([buyer.email, 'co@example.com']);
    for (const { from, subject, text, html, source, attachments } of receipts) {
      expect(from?.name).toBe('Põhjakodu Arendus');
      expect(subject).toBe(
        `Ihre Ausstattung ist bestätigt – Kalda kvartal, Haus A, Wohnung 1 – Bestellung Nr. ${order.id}`,
      );
      expect(text).toContain(`Gesamt inkl. MwSt.: ${formatCents(order.total_cents)}`);
      expect(html).toMatch(/#2f5d50[^]*„&lt;img src=x&gt; Bcc: x@example\.com“/);
      expect(source.split('\r\n\r\n')[0]).not.toMatch(/^bcc/im);
      expect(attachments.map(({ filename, content }) => [filename, content.equals(pdf)])).toEqual([
        ['Kalda-kvartal_A_1_2-Zimmer-Wohnung_Übersicht.pdf', true],
      ]);
    }

    await enqueue(storage.db, 'order', [job]);
    await shop.work('order');
    expect(await newReceipts()).toEqual([]);
    const coBuyer = await shop.accounts.verified('co@example.com');
    expect((await shop.follow(await buyer.askForPdf(coBuyer.token))).rawPayload.equals(pdf)).toBe(
      true,
    );
  });

  test.each([
    ['without', 'A-2'],
    ['with', 'A-4'],
  ])('it agrees with the order to the cent, %s a special solution', async (kind, apartment) => {
    const buyer = await shop.buyerOf(apartment);
    if (kind === 'with') await shop.addSpecial(buyer);
    const order = await buyer.confirm();
    await shop.work('order');
    const { text } = await readPdf((await shop.follow(await buyer.askForPdf())).rawPayload);
    const { netCents, vatCents } = await recordOf(order.id);

    const [lines = '', sums = ''] = text.split('Prices by room');
    const related = sums.match(/Related works: [^€]*€/g)?.join() ?? '';
    expect(order.total_cents).toBeGreaterThan(0);
    expect([sumOfPrices(lines + related), sumOfPrices(sums)]).toEqual([
      order.total_cents,
      order.total_cents,
    ]);
    expect(sums).toContain(
      `Total with VAT ${euros(order.total_cents)} Without VAT ${euros(netCents)} VAT 24% ${euros(vatCents)}`,
    );
    expect(/Own choice Instead of: [^€]+ Special solution/.test(lines)).toBe(kind === 'with');
    expect(await newReceipts()).toHaveLength(1);
  });

  test('a crash before the commit and a refusing mail server lose nothing', async () => {
    const { db, files } = shop.server.storage;
    const buyer = await shop.buyerOf('A-6');
    const job = { key: `${(await buyer.confirm()).id}-1`, payload: {}, attempts: 1 };
    const put: typeof files.put = (key, bytes) =>
      files.put(key, bytes).then(() => Promise.reject(new Error('Crash')));
    const dying = orderJobs({ db, files: { ...files, put } }, shop.printer);
    await expect(dying.run(job)).rejects.toThrow('Crash');
    expect((await buyer.askForPdf()).status).toBe(409);

    await shop.work('order');
    refusal = 'Try later';
    expect(await newReceipts()).toEqual([]);
    refusal = undefined;
    const waiting = db.updateTable('jobs').set({ run_at: now() }).where('run_at', 'is not', null);
    await waiting.execute();
    expect((await newReceipts()).map(({ to }) => to)).toEqual([buyer.email]);
  });

  test('a picture that is gone for good becomes a placeholder', async () => {
    const { db } = shop.server.storage;
    await shop.server.import(kalda().fill('rooms', 'scene', 'bedroom'));
    const buyer = await shop.buyerOf('A-7');
    await buyer.confirm();
    await db.updateTable('jobs').set({ run_at: null }).execute();
    // The order's own job has given up too, and asking starts it again.
    expect((await buyer.askForPdf()).status).toBe(409);
    await shop.work('order');
    const { text } = await readPdf((await shop.follow(await buyer.askForPdf())).rawPayload);
    expect(text).toContain('No picture available');
    await shop.server.import(kalda());
  });

  test("a company's package is found by its id alone, and is the order for a co-buyer too", async () => {
    const buyer = await shop.buyerOf('A-16');
    const { call, verified } = shop.accounts;
    const partner = await verified();
    const params = { id: buyer.layout.apartment.id };
    await call('addBuyer', { token: shop.admin.token, params, body: { email: partner.email } });
    const id = buyer.design.from_package_id;
    const place = { apartment_id: params.id, apartment_layout_id: buyer.layout.id };
    await call('confirmPackage', {
      token: buyer.token,
      body: { ...place, package_id: id, selected_locale: 'en' },
    });
    for (const { token } of [buyer, partner])
      expect((await call('packagePdf', { token, params: { id } })).body.code).toBe('pdf-not-ready');
  });

  test('when it is voided, each buyer is told once, and not why', async () => {
    const buyer = await shop.buyerOf('A-12');
    await newReceipts();
    const { id } = await buyer.confirm('et');
    const { token } = shop.admin;
    const apartment = { id: buyer.layout.apartment.id };
    await shop.accounts.call('addBuyer', {
      token,
      params: apartment,
      body: { email: 'late@example.com' },
    });
    for (const reason of ['Unpaid', 'Again'])
      await shop.accounts.call('voidOrder', { token, params: { id }, body: { reason } });
    const notices = await newReceipts();
    expect(notices.map(({ to }) => to)).toEqual([buyer.email, 'late@example.com']);
    for (const { subject, text } of notices) {
      expect(subject).toMatch(/^Sinu siseviimistluse kinnitus on tühistatud – Kalda kvartal/);
      expect(text).toContain('„Our home“');
      expect(text).not.toContain('Unpaid');
    }
  });

  test('it stays the same when prices and VAT change and a material is removed', async () => {
    const buyer = await shop.buyerOf('A-9');
    const { sheet } = await recordOf((await buyer.confirm()).id);
    await shop.work('order');
    const before = (await shop.follow(await buyer.askForPdf())).rawPayload;

    const { material = '' } = sheet.lines.find(({ cents }) => cents > 0) ?? {};
    const changed = kalda().setting('company', 'vat', '9').fill('materials', 'unit_price', '999');
    for (const cells of Object.values(changed.sheets).flat()) {
      cells.splice(0, Infinity, ...cells.map((cell) => cell.replaceAll(material, 'NEW')));
    }
    const { catalogue } = await shop.server.import(changed);
    expect(catalogue.materials.map(({ code }) => code)).not.toContain(material);
    expect((await shop.follow(await buyer.askForPdf())).rawPayload.equals(before)).toBe(true);
  });
});
