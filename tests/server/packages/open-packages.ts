import { afterEach, beforeAll, vi } from 'vitest';
import { accountsOn, type Accounts } from '../../support/accounts';
import { flatOn, person, type Person } from '../../support/packages';
import { openTestServer, type TestServer } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';

export { outcome } from '../accounts/open-accounts';

const SOLD = 30;

/** The sample project with apartments `T-1` to `T-30`, each with two variants and two buyers. */
export function kalda(): Draft {
  const draft = new Draft('kalda');
  draft.rows('apartments').splice(2);
  for (let number = 1; number <= SOLD; number++) {
    const buyers = `first-${number}@example.com|second-${number}@example.com`;
    draft.add('apartments', {
      ...{ building: 'T', apartment: String(number), layouts: '2A|3A', status: 'sold', buyers },
    });
  }
  return draft;
}

export function rowOf(draft: Draft, sheet: string, ...cells: string[]): number {
  return draft.rows(sheet).findIndex((row) => cells.every((cell, at) => row[at] === cell)) + 1;
}

export function without(draft: Draft, sheet: string, ...cells: string[]): Draft {
  draft.rows(sheet).splice(rowOf(draft, sheet, ...cells) - 1, 1);
  return draft;
}

/** One server with two companies for the tests around this call. Each test buys an apartment. */
export function withPackages(database: string, variables = () => ({})) {
  let sold = 0;
  let isEdited = false;
  const site = {
    ...({} as { server: TestServer; call: Accounts['call'] }),
    ...({} as Record<'designer' | 'admin' | 'foreigner', Person>),
    async sale() {
      const number = String(++sold);
      return {
        number,
        flat: await flatOn(site.server, `T-${number}`),
        buyer: await person(site.server, { email: `first-${number}@example.com` }),
        partner: await person(site.server, { email: `second-${number}@example.com` }),
      };
    },
    /** Until the end of the test. */
    async edit(change: (draft: Draft) => Draft) {
      isEdited = true;
      await site.server.import(change(kalda()));
    },
    async events(client: Person) {
      const events = site.server.storage.db.selectFrom('audit_events').selectAll();
      return events.where('client_id', '=', client.id).orderBy('id').execute();
    },
    orders({ layout }: { layout: { apartment: { id: number } } }) {
      const orders = site.server.storage.db
        .selectFrom('orders')
        .innerJoin('order_revisions', 'order_id', 'id')
        .selectAll()
        .orderBy('id');
      return orders.where('apartment_id', '=', layout.apartment.id).execute();
    },
  };
  beforeAll(async () => {
    site.server = await openTestServer(database, variables());
    await site.server.import(kalda());
    await site.server.import(new Draft());
    site.call = accountsOn(site.server).call;
    site.designer = await person(site.server, { role: 'designer', name: 'Dora Designer' });
    site.admin = await person(site.server, { role: 'admin', name: 'Aadu Admin' });
    site.foreigner = await person(site.server, { role: 'admin', company_id: 2 });
    return () => site.server.close();
  });
  afterEach(async () => {
    vi.useRealTimers();
    if (isEdited) await site.server.import(kalda());
    isEdited = false;
  });
  return site;
}

export function materialIn(saved, slot: string): string | undefined {
  return saved.choices.find(({ room, group }) => `${room}/${group}` === slot)?.material;
}
