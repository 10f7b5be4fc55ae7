import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { PDF, upload } from '../../support/packages';
import { outcome, withBoard } from './board-site';

describe.each(DATABASES)('what was chosen, in the office on %s', (database) => {
  const site = withBoard(database);
  const choicesOf = async (id: number) =>
    (await site.ask('apartmentChoices', { params: { project: 'kalda', id } })).data;
  const bytesAt = async (reply: ReturnType<typeof site.ask>) =>
    (await site.server.app.inject((await reply).data.url)).rawPayload;

  test("a buyer's draft is shown room by room, and adds up to the board's extras", async () => {
    const { id, flat, buyer, row } = await site.officeSale();
    expect(await choicesOf(id)).toEqual({ draft: null, orders: [] });
    await flat.saved(buyer, 'bedroom/floor=FL-002');
    const { rooms, related_works, total_cents } = (await choicesOf(id)).draft;
    expect(rooms.find(({ name }) => name.en === 'Bedroom').lines).toContainEqual(
      expect.objectContaining({ name: expect.objectContaining({ en: 'Oak, wide plank' }) }),
    );
    const lines = [...rooms.flatMap((room) => room.lines), ...related_works];
    const sum = lines.reduce((total, { cents }) => total + cents, 0);
    expect([sum, total_cents, (await row()).extras_cents]).toEqual([30_158, 30_158, 30_158]);
  });

  test("an order's files open for staff and buyers, and outlast its void and its package", async () => {
    const { id, flat, buyer, partner, row, cancel } = await site.officeSale();
    const { token } = site.designer;
    const saved = await flat.saved(buyer);
    const specialId = (await flat.addSpecial(site.designer, saved.id)).data.selection_id;
    const body = { selectedLocale: 'en', label: 'Cork', unit_price: '1000' };
    await site.call('updateSpecial', { token, params: { id: specialId }, body });
    await upload(site.server, site.designer, specialId, { 'plan.pdf': PDF });
    await flat.confirm(site.designer, saved.id, { user_id: buyer.id });
    expect((await row()).order).toMatchObject({
      buyer: { id: buyer.id },
      helper: expect.any(String),
    });

    const cards = Object.values((await site.call('apartments', partner)).data).flat();
    const [file] = cards.flatMap((card) => card.package.files);
    const special = { id: file.special_id, fileId: file.id };
    expect(await bytesAt(site.call('specialFile', { ...partner, params: special }))).toEqual(PDF);

    await cancel();
    await site.call('deleteUser', buyer);
    const { draft, orders } = await choicesOf(id);
    expect([draft, orders]).toMatchObject([null, [{ voided: { reason: 'The sale is off' } }]]);
    expect((await site.ask('voidOrders')).data).toEqual(orders);
    const [kept] = orders[0].choices.rooms.flatMap(({ lines }) =>
      lines.flatMap((line) => line.special?.files ?? []),
    );
    const params = { id: orders[0].id, fileId: kept.id };
    expect(await bytesAt(site.ask('orderFile', { params }))).toEqual(PDF);
    const foreign = site.ask('orderFile', { params, token: site.foreigner.token });
    expect(await outcome(foreign)).toBe('not-found');
  });
});
