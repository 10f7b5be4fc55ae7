import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { accountsOn } from '../support/accounts';
import { flatOn, person, type Person } from '../support/packages';
import { openTestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

export interface Wanted {
  room: string;
  group: string;
  material: string;
  count?: number;
}

export const sadama = () => new Draft('sadama');

export function withUnitPrices(draft: Draft, prices: Record<string, string>): Draft {
  for (const [code, unit_price] of Object.entries(prices)) {
    draft.set('materials', draft.rows('materials').findIndex(([one]) => one === code) + 1, {
      unit_price,
    });
  }
  return draft;
}

export function overdue(draft: Draft, ...stages: string[]): Draft {
  for (const stage of stages) {
    const row = draft.rows('stages').findIndex(([code]) => code === stage) + 1;
    draft.set('stages', row, { deadline: '2020-01-01' });
  }
  return draft;
}

/** The sample with stages, an admin, and a way to act as any apartment's first buyer. */
export async function openSadama(database: string, draft = sadama(), variables = {}) {
  const server = await openTestServer(database, variables);
  await server.import(draft);
  const admin = await person(server, { role: 'admin', name: 'Aadu Admin' });
  const { call } = accountsOn(server);

  async function home(name: string, known?: Person) {
    const flat = await flatOn(server, name);
    const { id } = flat.layout.apartment;
    const { apartments } = await createCatalogues(server.storage.db).one({});
    const buyer =
      known ??
      (await person(server, {
        email: apartments.find((one) => one.id === id)?.buyers[0],
      }));
    async function save(choices: Wanted[], from = 'standard') {
      const selections = choices.map(({ room, group, material, count }) => ({
        ...flat.pick(`${room}/${group}=${material}`),
        count,
      }));
      return (await flat.save(buyer, { selections, from_package_id: flat.packageId(from) })).data
        ?.package;
    }
    return {
      ...{ flat, buyer, id, save },
      confirm: async (stage: string | undefined, choices: Wanted[] = [], from?: string) =>
        flat.confirm(buyer, (await save(choices, from)).id, { stage }),
      change: (follows: number, choices: Partial<Wanted>[], body: object = { for_buyer: true }) =>
        call('drawUpChange', {
          token: admin.token,
          params: { id },
          body: { follows, choices, ...body },
        }),
    };
  }
  return { server, admin, call, home };
}
