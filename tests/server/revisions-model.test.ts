import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { orderOfApartment } from '../../src/server/orders/stored-order';
import { DATABASES } from '../support/databases';
import { person } from '../support/packages';
import { openSadama, overdue, sadama, withUnitPrices } from './orders-site';

const STAGES = ['wiring', 'tiling', 'finishes', 'kitchen'];
const PRICED = ['EL-U', 'BT-30', 'FL-002', 'FL-004', 'TP-B', 'DW-45'];
const HOMES = ['A-1', 'A-2', 'A-4', 'A-5'];
const STEPS = 70;

const slotOf = ({ room, group }) => `${room}/${group}`;
const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);

test.each(DATABASES)(
  'on %s, no history rewrites a revision or moves an agreed cent',
  async (database) => {
    const numbers = fc.sample(fc.nat(1_000_000), { seed: 15, numRuns: STEPS * 40, unbiased: true });
    const pick = <Thing>(things: Thing[]): Thing =>
      things[(numbers.pop() as number) % things.length];
    const base = () =>
      overdue(sadama(), 'wiring', 'tiling').fill('apartments', 'buyers', 'buyer@example.com');
    const { server, admin, call, home } = await openSadama(database, base());
    onTestFinished(server.close);
    const { db } = server.storage;
    const buyer = await person(server, { email: 'buyer@example.com' });
    const homes = [];
    for (const name of HOMES)
      homes.push({ ...(await home(name, buyer)), frozen: [], cents: new Map() });

    /** Some are not offered or not agreed, and must then change nothing. */
    function someChoices({ flat: { layout } }) {
      const slots = layout.priceList.slots.map((slot) => ({
        ...slot,
        ...layout.priceList.groups.find(({ code }) => code === slot.group),
      }));
      return [1, 2].map(() => {
        const {
          room,
          group,
          options,
          optional,
          maxCount = 1,
        } = pick(slots.filter(({ hidden }) => !hidden));
        const count = pick([optional ? 0 : 1, 1, Math.min(3, maxCount)]);
        return {
          room,
          group,
          count,
          material: pick(options.filter(({ onRequest }) => !onRequest).concat(options[0])).material,
        };
      });
    }
    const asAdmin = (name, params, body) => call(name, { token: admin.token, params, body });
    const actions = {
      async confirm(one) {
        const saved = await one.save(someChoices(one));
        if (saved)
          await one.flat.confirm(admin, saved.id, { stage: pick(STAGES), user_id: buyer.id });
      },
      change: (one) =>
        one.change(one.frozen.length || 1, someChoices(one).slice(pick([0, 1])), {
          for_buyer: true,
          waive_fee: pick([true, false]),
        }),
      async 'close out'({ id }) {
        const [params, stage] = [{ project: 'sadama' }, pick(STAGES.slice(0, 2))];
        const apartments = (
          await asAdmin('previewCloseOut', params, { stage, apartment_ids: [id] })
        ).data;
        await asAdmin('closeOut', params, { stage, apartments });
      },
      async resell({ id, frozen }) {
        await asAdmin('resell', { id }, { follows: frozen.length || 1 });
        await asAdmin('addBuyer', { id }, { email: buyer.email });
      },
      import() {
        const prices = Object.fromEntries(
          PRICED.map((code) => [code, pick(['48.15', '66.66', '71'])]),
        );
        return server.import(
          withUnitPrices(base().setting('project', 'vat', pick(['22', '24'])), prices),
        );
      },
    };

    const kinds = new Set<string>();
    for (let step = 0; step < STEPS; step++) {
      const action = pick([
        'confirm',
        'confirm',
        'change',
        'change',
        'change',
        'change',
        'close out',
        'resell',
        'import',
      ]);
      await actions[action](pick(homes));

      for (const one of homes) {
        const order = await orderOfApartment(db, one.id);
        const revisions = order?.revisions ?? [];
        expect(revisions.slice(0, one.frozen.length)).toEqual(one.frozen);
        for (const { kind, sheet, feeCents, vatParts, orderTotalCents } of revisions.slice(
          one.frozen.length,
        )) {
          kinds.add(kind);
          const before = sheet.lines.map((line) => one.cents.get(slotOf(line)));
          if (kind === 'confirmation' || kind === 'close-out')
            expect(before.filter((cents) => cents !== undefined)).toEqual([]);
          const amount =
            sum(sheet.lines.map(({ cents }, at) => cents - (before[at] ?? 0))) + feeCents;
          expect(sheet.totalCents).toBe(kind === 'resale' ? 0 : amount);
          expect(sum(vatParts.map((part) => part.netCents + part.vatCents))).toBe(sheet.totalCents);
          for (const line of sheet.lines) one.cents.set(slotOf(line), line.cents);
          one.fees = kind === 'resale' ? 0 : (one.fees ?? 0) + feeCents;
          expect(orderTotalCents).toBe(sum([...one.cents.values()]) + one.fees);
        }
        one.frozen = revisions;
        if (!order) continue;
        const shown = (await one.flat.holdings(buyer)).order;
        expect(new Map(shown.lines.map((line) => [slotOf(line), line.cents]))).toEqual(one.cents);
        expect(shown.total_cents).toBe(
          sum(shown.revisions.map(({ amount_cents }) => amount_cents)),
        );
      }
    }
    expect([...kinds].sort()).toEqual(['change', 'close-out', 'confirmation', 'resale']);
  },
);
