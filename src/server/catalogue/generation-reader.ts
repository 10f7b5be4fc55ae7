import type { Database } from '../base/database/open';

type Generations = ReadonlyMap<number, number>;

/**
 * Gives each company's generation, which grows with every publish, by any instance. Requests that
 * arrive together share one query, but never one that began before they arrived.
 */
export function createGenerationReader(db: Database): () => Promise<Generations> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Generations> | undefined;
  let known: { total: string; generations: Generations } | undefined;

  /** One row tells whether any has grown, however many companies there are. */
  async function query(): Promise<Generations> {
    const companies = db.selectFrom('companies');
    const { count, sum } = await companies
      .select(({ fn }) => [fn.countAll().as('count'), fn.sum('generation').as('sum')])
      .executeTakeFirstOrThrow();
    const total = `${count} ${sum}`;
    if (known?.total !== total) {
      const rows = await companies.select(['id', 'generation']).execute();
      known = { total, generations: new Map(rows.map(({ id, generation }) => [id, generation])) };
    }
    return known.generations;
  }

  async function read(): Promise<Generations> {
    await running;
    await new Promise(setImmediate);
    next = undefined;
    const reading = query();
    running = reading.catch(() => undefined);
    return reading;
  }

  return () => (next ??= read());
}
