import { expect, test } from 'vitest';
import { MARK_KEY } from '../../src/server/base/file-store';
import { DAY, fromNow } from '../../src/server/base/instants';
import { sweepUnusedFiles } from '../../src/server/housekeeping/unused-files';
import { ownScriptKeys } from '../../src/server/site/kept-scripts';
import { DATABASES } from '../support/databases';
import { flatOn, PDF, person, upload } from '../support/packages';
import { openSite } from './sites';

test.each(DATABASES)('on %s, files go once nothing has used them for 30 days', async (database) => {
  const site = await openSite(database);
  const { db, files } = site.storage;
  const admin = await person(site, { role: 'admin' });
  const buyer = await person(site, { email: 'buyer-1@example.com' });
  const flat = await flatOn(site, 'T-1');
  async function attach() {
    const { id } = await flat.saved(buyer, 'a/floor=F2');
    const special = (await flat.addSpecial(admin, id, 'c/door')).data.selection_id;
    await upload(site, admin, special, { 'drawing.pdf': PDF });
    const row = db.selectFrom('special_files').select('file').where('special_id', '=', special);
    return { id, special, key: `attachments/${(await row.executeTakeFirst()).file}` };
  }
  async function filesAfter(days: number) {
    await db
      .updateTable('unused_files')
      .set({ since: fromNow(-days * DAY) })
      .execute();
    await sweepUnusedFiles(site.storage);
    return (await files.list()).filter((key) => key !== MARK_KEY);
  }

  const [held, removed, ordered] = [await attach(), await attach(), await attach()];
  const finished = { label: '{"en":"Door"}', unit_price: '1', install_price: '0', is_chosen: 1 };
  await db.updateTable('special_solutions').set(finished).execute();
  expect((await flat.confirm(buyer, ordered.id)).status).toBe(200);
  // As when the order is voided, and its package edited.
  await db.deleteFrom('special_files').where('special_id', '!=', held.special).execute();
  const [script] = await ownScriptKeys();
  const others = ['flattened/preview.jpg', 'scripts/old', script, 'pictures/a', 'sources/a'];
  for (const key of others) await files.put(key, PDF);
  // Noted while another release ran, or before the upload's row was written.
  await db
    .insertInto('unused_files')
    .values([script, held.key].map((file) => ({ file, since: '' })))
    .execute();

  const all = [held.key, removed.key, ordered.key, ...others].sort();
  expect([await filesAfter(99), await filesAfter(29)]).toEqual([all, all]);
  expect(await filesAfter(31)).toEqual(
    [held.key, ordered.key, 'pictures/a', script, 'sources/a'].sort(),
  );
});
