import { describe, expect, test } from 'vitest';
import { MAX_ATTACHMENT_BYTES } from '../../../src/domain/attachments';
import { attachmentKey } from '../../../src/server/files/attachments';
import { DATABASES } from '../../support/databases';
import { PDF, upload } from '../../support/packages';
import { KALDA } from '../../support/server';
import { materialIn, outcome, without, withPackages } from './open-packages';

describe.each(DATABASES)('special solutions on %s', (database) => {
  const site = withPackages(database);

  async function withSpecial(slot = 'living/floor', ...choices: string[]) {
    const sale = await site.sale();
    const { token } = site.designer;
    const { id } = await sale.flat.saved(sale.buyer, ...choices);
    const specialId = (await sale.flat.addSpecial(site.designer, id, slot)).data.selection_id;
    const params = { id: specialId };
    return {
      ...{ ...sale, id, specialId },
      update: (body: object) =>
        site.call('updateSpecial', { token, params, body: { selectedLocale: 'en', ...body } }),
      remove: async () => (await site.call('deleteSpecial', { token, params })).data.package,
      send: (parts, headers?) => upload(site.server, site.designer, specialId, parts, headers),
    };
  }

  test('screen and order agree to the cent, and the order closes it', async () => {
    const { flat, buyer, id, specialId, update, send } = await withSpecial();
    expect((await flat.addSpecial(site.admin, id)).data.selection_id).toBe(specialId);
    const hidden = flat.addSpecial(site.admin, id, 'living/underlay');
    expect(await outcome(hidden)).toBe('content-not-found');
    await update({ label: 'Cork' });
    expect(await outcome(flat.confirm(buyer, id))).toBe('special-unfinished');
    await update({ unit_price: '1 200,50', install_price: '300.13 €' });
    const early = await flat.shown(buyer, id);
    await send({ 'plan.pdf': PDF });
    expect(await outcome(flat.confirm(buyer, id, early))).toBe('changed-meanwhile');

    // 1500.63 is 1860.78 with VAT, less the included (27.90 + 11.00) × 27.35 = 1319.25.
    const seen = await flat.shown(buyer, id);
    expect(seen.expected_total_cents).toBe(54153);
    const { order } = (await flat.confirm(buyer, id, seen)).data;
    expect(order.total_cents).toBe(54153);
    expect(order.lines[0]).toMatchObject({ special: { files: [{ name: 'plan.pdf' }] } });
    expect(await outcome(update({ unit_price: '1' }))).toBe('package-confirmed');
    expect(await outcome(send({ clearFiles: '1' }))).toBe('package-confirmed');
    expect((await site.events(buyer)).map(({ action }) => action)).toEqual([
      ...['create-special', 'update-special', 'update-special', 'change-special-files'],
    ]);
  });

  test('a text written in another language replaces the old one, in a copy too', async () => {
    const { flat, buyer, id, update } = await withSpecial();
    await update({ selectedLocale: 'et', label: 'Kork', description: 'Õlitatud', unit_price: '1' });
    const query = { user_id: buyer.id };
    const { token } = site.designer;
    const copyId = (await site.call('duplicatePackage', { token, params: { id }, query })).data
      .package_id;
    const [copied] = (await flat.holdings(buyer)).packages.find(
      (one) => one.id === copyId,
    ).specials;
    const body = { selectedLocale: 'en', label: 'Marble', description: '', unit_price: '9000' };
    await site.call('updateSpecial', { token, params: copied, body });

    const [line] = (await flat.confirm(buyer, copyId, { selected_locale: 'et' })).data.order.lines;
    expect([line.name, line.description]).toEqual([{ en: 'Marble' }, {}]);
    expect((await update({ unit_price: '2' })).data.label).toEqual({ et: 'Kork' });
  });

  test('differing texts from an earlier release are kept, unseen, until staff settle them', async () => {
    const { flat, buyer, id, specialId, update } = await withSpecial();
    await site.server.storage.db
      .updateTable('special_solutions')
      .set({
        label: '{"et":"Kork","en":"Marble"}',
        description: '{"et":"Õlitatud","en":"Polished"}',
      })
      .where('id', '=', specialId)
      .execute();
    const rival_texts = { label: ['Kork', 'Marble'], description: ['Õlitatud', 'Polished'] };
    const { data } = await update({ selectedLocale: 'et', unit_price: '9000' });
    expect([data.label, data.description, data.rival_texts]).toEqual([{}, {}, rival_texts]);
    const held = (await flat.holdings(buyer)).packages.find((one) => one.id === id);
    expect(held.specials[0].label).toEqual({});

    await update({ label: 'Marble' });
    expect(await outcome(flat.confirm(buyer, id))).toBe('special-unfinished');
    await update({ description: 'Polished' });
    const [line] = (await flat.confirm(buyer, id, { selected_locale: 'et' })).data.order.lines;
    expect([line.name, line.description]).toEqual([{ en: 'Marble' }, { en: 'Polished' }]);
  });

  test('a typed price is read or refused, never taken for zero', async () => {
    const { update } = await withSpecial();
    const read = async (unit_price) => {
      const { body } = await update({ unit_price });
      return body.code ?? body.data.unit_price;
    };
    for (const typed of ['1\u00a0200,50', '1.200,50 €', '1,200.50', 1200.5]) {
      expect(await read(typed)).toBe('1200.5');
    }
    for (const typed of ['1.200', '1,200', 'ca 500', '100-200', '€', '-', '1000001', 1e300]) {
      expect(await read(typed)).toBe('invalid-price');
    }
    expect((await update({})).data.cents).toBe(148862);
    expect([await read('−50'), await read('0'), await read(' ')]).toEqual(['-50', '0', null]);
  });

  test('it is copied with its package, can be passed over, and belongs to one slot', async () => {
    const { flat, buyer, id, specialId, send } = await withSpecial();
    await send({ 'plan.pdf': PDF });
    const special = { tab_id: flat.roomId('living'), selection_id: specialId };
    const option = flat.pick('living/floor=FL-002');
    const request = { from_package_id: id, selections: [special, option], request_id: 'as' };
    const copy = (await flat.save(buyer, request)).data.package;
    expect(copy.specials).toMatchObject([{ files: [{ name: 'plan.pdf' }] }]);
    expect(copy.specials[0].id).not.toBe(specialId);
    expect(copy.choices[0]).toMatchObject({
      material: 'FL-002',
      special: { id: copy.specials[0].id },
    });
    expect((await flat.save(buyer, request)).data.package).toEqual(copy);

    const elsewhere = { ...special, tab_id: flat.roomId('hall') };
    for (const [package_id, selection] of [
      [id, elsewhere],
      [copy.id, special],
    ]) {
      const refused = flat.save(buyer, { package_id, selections: [selection] });
      expect(await outcome(refused)).toBe('not-offered');
    }
    const passed = (await flat.save(buyer, { package_id: id, selections: [option] })).data.package;
    expect([passed.choices[0].special, passed.specials.length]).toEqual([undefined, 1]);
    expect(await outcome(flat.confirm(buyer, id))).toBe('ok');
  });

  test("removing it chooses the first offered option, or the other rooms'", async () => {
    const floor = await withSpecial('living/floor', 'living/floor=FL-005', 'hall/wall=0340');
    await site.edit((draft) => without(draft, 'options', 'wall', '0340'));
    const saved = await floor.remove();
    expect([materialIn(saved, 'living/floor'), saved.specials]).toEqual(['FL-001', []]);
    // The buyer has yet to be told that this one is gone.
    expect(materialIn(saved, 'hall/wall')).toBe('0340');
    const doors = await withSpecial('hall/doors', 'hall/doors=DR-O');
    expect(materialIn(await doors.remove(), 'hall/doors')).toBe('DR-O');
  });

  test('files are judged by content, all or nothing', async () => {
    const { send, specialId } = await withSpecial();
    const names = async (parts) => (await send(parts)).data.files.map(({ name }) => name);
    const page = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>');
    const refused = await send({ 'good.pdf': PDF, 'page.pdf': page });
    expect([refused.status, refused.body.message]).toEqual([
      415,
      expect.stringContaining('page.pdf'),
    ]);
    expect(await outcome(send({ 'empty.pdf': Buffer.alloc(0) }))).toBe('file-type');
    const large = Buffer.concat([PDF, Buffer.alloc(MAX_ATTACHMENT_BYTES)]);
    expect(await send({ 'large.pdf': large, 'good.pdf': PDF }, { origin: KALDA })).toMatchObject({
      status: 413,
      headers: { 'access-control-allow-origin': KALDA },
      body: { message: expect.stringContaining('large.pdf > 20 MB') },
    });

    const pair = { '../../Köögi\u202e joonis.PDF': PDF, 'run.html': PDF };
    expect(await names(pair)).toEqual(['Köögi joonis.pdf', 'run.html.pdf']);
    expect(await names(pair)).toHaveLength(2);
    const many = (length: number) =>
      Object.fromEntries(Array.from({ length }, (_, at) => [`${at}.pdf`, PDF]));
    expect(await outcome(send(many(9)))).toBe('too-many-files');
    expect(await outcome(send({ clearFiles: '1', ...many(11) }))).toBe('too-many-files');

    const { db, files } = site.server.storage;
    const rows = db.selectFrom('special_files').selectAll().orderBy('id');
    const [{ id, file }] = await rows.where('special_id', '=', specialId).execute();
    expect(await files.get(attachmentKey(file))).toEqual(PDF);
    expect((await site.server.get(`/files/${file}`)).status).toBe(404);
    expect(await names({ removeFile: String(id), clearFiles: 'false' })).toEqual(['run.html.pdf']);
    expect(await names({ clearFiles: 'true' })).toEqual([]);
  });

  test("the separate read calls show it to the apartment's buyers and staff alone", async () => {
    const { flat, buyer, partner, id, specialId, update } = await withSpecial();
    await update({ label: 'Cork', unit_price: '2000' });
    const query = { apartment_layout_id: flat.id, package_id: id };
    const params = { id, project: 'kalda', roomId: flat.roomId('living') };
    const read = (name, caller?, more = {}) =>
      site.call(name, { token: caller?.token, params, query: { ...query, ...more } });

    const { selections } = (await read('tab', site.designer, { user_id: buyer.id })).data.data[0];
    expect(selections.filter(({ selected }) => selected)).toMatchObject([
      { id: specialId, is_special: true, material: { total_price: 2480, price_cents: 116075 } },
    ]);
    expect((await read('packageSelections', buyer)).data[0].id).toBe(specialId);
    expect((await read('packageSelections', partner)).data[0].id).toBe(specialId);
    const { buyer: neighbour } = await site.sale();
    for (const name of ['tab', 'packageSelections']) {
      for (const caller of [undefined, neighbour, site.foreigner]) {
        expect(await outcome(read(name, caller))).toBe('package-not-found');
      }
    }
    const own = { id, user_package: true, can_confirm: true, confirmed: false };
    expect((await read('packages', buyer)).data.at(-1)).toMatchObject(own);
    expect((await read('packages')).data).toHaveLength(3);
    await flat.confirm(buyer, id);
    const confirmed = { id, can_confirm: false, confirmed: true };
    expect((await read('packages', partner)).data.at(-1)).toMatchObject(confirmed);
  });

  test('OpenAPI describes the upload', async () => {
    const { paths } = (await site.server.get('/api/openapi.json')).body;
    const { content } = paths['/api/selections/special/{id}'].post.requestBody;
    expect(content['multipart/form-data'].schema.properties['files[]'].maxItems).toBe(10);
  });
});
