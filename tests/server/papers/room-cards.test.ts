import { encode } from 'uqr';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Printer } from '../../../src/server/files/printer';
import { DATABASES } from '../../support/databases';
import { SERVER } from '../../support/server';
import { openPapers, plainSadama, wanted, type PapersSite } from './papers-site';

const withFloors = () =>
  plainSadama()
    .fill('apartments', 'floor', '2')
    .change('apartments', 'B,2', { floor: '7', phones: '+372 5550 1234' });

describe.each(DATABASES)('room cards on %s', (database) => {
  let site: PapersSite;
  let a1: Awaited<ReturnType<PapersSite['home']>>;
  let orderId: number;
  beforeAll(async () => {
    site = await openPapers(database, withFloors());
    a1 = await site.home('A-1');
    const choices = wanted(
      'living/sockets=EL-U*2',
      'bathroom/wall-tile=BT-30',
      'bathroom/heating=HT-1',
    );
    orderId = (await a1.confirm('tiling', choices)).data.order.id;
    return site.close;
  });

  /** Prints a card, and gives the way to scan it. */
  async function print(stage?: string, apartment_id = a1.id) {
    const pdf = await site.cardsPdf({ apartment_id, stage });
    const cards = site.server.storage.db.selectFrom('room_cards').select('code');
    const all = await cards.where((row) => row.and({ apartment_id, stage: stage ?? '' })).execute();
    const code = all.map((card) => card.code).find((one) => !seen.has(one)) ?? '';
    seen.add(code);
    return {
      pdf,
      code,
      scan: (headers = {}) =>
        site.server.get(`/card/${code}`, { 'accept-language': 'en-GB', ...headers }),
    };
  }
  const seen = new Set<string>();

  test('a card says what to fit, what is not the standard and what is still open, and its code is readable', async () => {
    const { pdf, code } = await print();
    expect(pdf.pages.length).toBeLessThanOrEqual(2);
    expect(pdf.text).toMatch(/A-1 All stages Floor 2 .*Revision 1 \d\d\.\d\d\.\d{4}/);
    expect(pdf.text).toContain('Concrete 60×120 Standard: White 30×60 BT-30');
    expect(pdf.text).toContain('No. 2, place to be agreed Standard: none EL-U');
    expect(pdf.text).toMatch(/Thermostat .*TH-1/);
    expect(pdf.text).toMatch(/Oak, three-strip FL-001 Saarepuu [\d,]+ m² provisional/);
    expect(pdf.text).not.toMatch(/€|Person|example\.com|Changed/);

    const { data } = encode(`${SERVER}/card/${code}`, { border: 4, ecc: 'M' });
    const pixels = await pdf.pages[0].pixels({ x: 466, y: 27, width: 96, height: 96 });
    const middle = (at: number) => Math.floor(((at + 0.5) * 192) / data.length);
    expect(
      data.map((row, y) => row.map((_, x) => pixels[middle(y) * 192 + middle(x)][0] < 128)),
    ).toEqual(data);
  });

  test('a change outdates the cards that it concerns, and the next one marks it', async () => {
    const [tiling, wiring] = [await print('tiling'), await print('wiring')];
    expect(tiling.pdf.text).not.toContain('EL-U');
    expect((await tiling.scan()).text).toContain('This card is current');
    await a1.change(1, wanted('living/sockets=EL-U*3', 'bathroom/heating=HT-1*0'));

    expect((await tiling.scan()).text).toContain('This card is current');
    const { text, headers } = await wiring.scan();
    expect(text).toMatch(/out of date.*Building A, Apartment 1.*Revision 1 of.*Revision 2 of/s);
    expect(text).not.toMatch(/Person|example|€|USB/);
    expect(headers['cache-control']).toBe('no-store');
    expect((await wiring.scan({ 'accept-language': 'de' })).text).toContain('veraltet');

    const next = await print('wiring');
    expect(next.pdf.text).toContain('Changed in revision 2');
    expect(next.pdf.text).toContain('Changed. Before: 2 × ');
    expect(next.pdf.text.match(/Do not fit Changed\. Before: /g)).toHaveLength(2);
    expect((await next.scan()).text).toContain('This card is current');
    // The same card again has the same code.
    expect((await print('wiring')).code).toBe('');

    await site.ask('voidOrder', { reason: 'A mistake' }, orderId);
    expect((await tiling.scan()).text).toMatch(/out of date.*Not agreed yet/s);
  });

  test('a provisional card is outdated by another standard, but not by another price', async () => {
    const card = await print('tiling', (await site.home('B-4')).id);
    expect(card.pdf.text).toContain('Nothing on this card is agreed yet');
    await site.server.import(withFloors().change('materials', 'TP-C', { unit_price: '99' }));
    expect((await card.scan()).text).toContain('This card is current');
    await site.server.import(withFloors().change('materials', 'TP-C', { name_et: 'Nikkel' }));
    expect((await card.scan()).text).toContain('out of date');
    await site.server.import(withFloors().change('materials', 'TP-C', { product_code: 'NEW-1' }));
    expect((await card.scan()).text).toContain('out of date');
  });

  test('an agreed material that is bought under another code says so', async () => {
    const home = await site.home('A-4');
    await home.confirm('tiling', []);
    const card = await print('tiling', home.id);
    await site.server.import(withFloors().change('materials', 'TP-C', { product_code: 'NEW-2' }));
    expect((await card.scan()).text).toContain('out of date');
    expect((await print('tiling', home.id)).pdf.text).toMatch(/NEW-1 Ordered as NEW-2/);
  });

  test('a building shows its progress, a floor has only its own, and a failure is told', async () => {
    const { id, ...begun } = (await site.ask('printRoomCards', { building: 'B', stage: 'tiling' }))
      .data;
    expect(begun).toEqual({ state: 'printing', done: 0, total: 9, url: null });
    const progress = async (run = id) => (await site.ask('roomCardsProgress', undefined, run)).data;
    const told: number[] = [];
    async function* watched<Batch>(batches: AsyncIterable<Batch>) {
      for await (const batch of batches) {
        told.push((await progress()).done);
        yield batch;
      }
    }
    await site.printCards({
      ...site.printer,
      printCards: (head, batches) => site.printer.printCards(head, watched(batches)),
    });
    expect(told).toEqual([0, 8]);
    expect(await progress()).toMatchObject({ state: 'ready', done: 9, url: expect.any(String) });

    const floor = await site.cardsPdf({
      building: 'B',
      floor: '7',
      stage: 'kitchen',
      locale: 'de',
    });
    expect(floor.pages.map(({ text }) => /B-\d+/.exec(text)?.[0])).toEqual(['B-2']);
    expect(floor.text).toContain('Etage 7');
    expect(floor.text).not.toContain('5550');

    const doomed = (await site.ask('printRoomCards', { building: 'B' })).data.id;
    await site.server.storage.db
      .updateTable('jobs')
      .set({ attempts: 99 })
      .where('kind', '=', 'room-cards')
      .execute();
    await site.printCards({
      ...site.printer,
      printCards: () => Promise.reject(new Error('Gone')),
    } satisfies Printer);
    expect((await progress(doomed)).state).toBe('failed');
  });

  test('what names nothing is refused', async () => {
    expect((await site.ask('printRoomCards', { floor: '99' })).body.code).toBe('no-apartments');
    expect((await site.ask('printRoomCards', { stage: 'roof' })).body.message).toContain(
      'stage: roof',
    );
    for (const code of ['0123456789abcdef0123', '%00']) {
      expect(await site.server.get(`/card/${code}`)).toMatchObject({
        status: 404,
        text: expect.stringContaining('not known'),
      });
    }
  });
});
