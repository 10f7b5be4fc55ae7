import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../../src/server/backup/restore-backup';
import { writeBackup } from '../../../src/server/backup/write-backup';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { person, postForm } from '../../support/packages';
import { temporaryFolder } from '../../support/product';
import { openTestServer } from '../../support/server';
import { openPapers, plainSadama, wanted, type PapersSite } from './papers-site';

const SCOPE = { stages: ['tiling'], buildings: ['B'] };

let site: PapersSite;
let apartment_id: number;

// B-1 has agreed black taps and an offer's niche. Then the taps leave the workbook.
beforeAll(async () => {
  site = await openPapers('SQLite');
  const { server, admin, call } = site;
  const { buyer, flat, id, confirm } = await site.home('B-1');
  apartment_id = id;
  await confirm('tiling', wanted('bathroom/taps=TP-K'));
  const question = { apartment_layout_id: String(flat.id), room: 'bathroom', text: 'A niche?' };
  const request = (await postForm(server, buyer, '/api/requests', question)).data;
  const line = { room: 'bathroom', stage: 'tiling', name: 'Niche', price: 340, cost: 235 };
  const terms = JSON.stringify({ last_day: '2099-01-01', lines: [line] });
  const offers = `/api/office/requests/${request.id}/offers`;
  const { open_offer } = (await postForm(server, admin, offers, { terms })).data;
  const body = { offer_id: open_offer.id, expected_digest: open_offer.digest };
  await call('acceptOffer', { token: buyer.token, params: { id: request.id }, body });

  const draft = plainSadama();
  for (const sheet of ['materials', 'options', 'rules']) {
    draft.sheets[sheet] = draft.rows(sheet).filter((row) => !row.includes('TP-K'));
  }
  await server.import(draft);
  return site.close;
});

test("an offer's own line and a material that has left the workbook stay on every paper", async () => {
  const { rows } = (await site.ask('purchaseList', SCOPE)).data;
  expect(rows.slice(-2)).toMatchObject([
    { material: 'TP-K', seller: 'Veepood OÜ', is_retired: true, order_quantity: '2' },
    { material: 'special', seller: '', name: { et: 'Niche' }, apartments: [{ number: '1' }] },
  ]);
  const { text } = await site.cardsPdf({ apartment_id, stage: 'tiling' });
  expect(text).toContain('Matt black Standard: Chrome TP-K');
  expect(text).toContain('Niche Standard: none Changed. Before: none Special solution');
  const { groups, missing_costs } = (await site.ask('insights')).data;
  expect(groups[0]).toMatchObject({ net_cents: 34000, margin_cents: 10500 });
  expect(missing_costs).toEqual([]);
});

test.each(DATABASES)(
  'sent lists, invoices and printed cards survive a restore on %s',
  async (database) => {
    await site.cardsPdf({ apartment_id });
    await site.ask('markPurchasesSent', SCOPE);
    const marking = { ids: ['1-1'], step: 'invoice', invoice_number: 'K-7' };
    const { rows } = (await site.ask('markInvoiceRows', marking)).data;
    const [folder, restored] = [temporaryFolder(), await openTestServer(database)];
    onTestFinished(() => restored.close().then(() => rmSync(folder, { recursive: true })));
    await writeBackup(site.server.settings, join(folder, 'backup'));
    await restoreBackup(restored.settings, join(folder, 'backup'));

    const { token } = await person(restored, { role: 'designer' });
    const ask = async (name, body?: object) =>
      (await accountsOn(restored).call(name, { token, params: { project: 'sadama' }, body })).data;
    expect((await ask('invoiceRows')).rows).toEqual(rows);
    expect(await ask('purchaseList', SCOPE)).toEqual((await site.ask('purchaseList', SCOPE)).data);
    const cards = site.server.storage.db.selectFrom('room_cards').select('code');
    const { code } = await cards.executeTakeFirstOrThrow();
    expect((await restored.get(`/card/${code}`, { 'accept-language': 'en' })).text).toContain(
      'is current',
    );
  },
);
