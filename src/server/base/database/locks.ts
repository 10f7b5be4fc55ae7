import { sql } from 'kysely';
import type { Database } from './open';
import { isPostgres } from './postgres';
import { createWaitingLine, type EnterLine } from './waiting-line';

/** Those who share a lock wait only for one who holds it alone. */
export type LockMode = 'alone' | 'shared';

/** How many of this process's connections may share one lock. */
const SHARERS = 5;

const linesOf = new WeakMap<Database, Map<string, EnterLine>>();

/** Makes transactions that name the same lock take turns. On SQLite all writers already do. */
export async function takeLock(
  transaction: Database,
  name: string,
  mode: LockMode = 'alone',
): Promise<void> {
  if (!isPostgres(transaction)) return;
  const take = mode === 'shared' ? sql`pg_advisory_xact_lock_shared` : sql`pg_advisory_xact_lock`;
  await sql`select ${take}(hashtext(${name}))`.execute(transaction);
}

/**
 * A transaction that holds the lock. It waits for this process's others before it takes a
 * connection, or a crowd at one lock would leave none for reads and for renewing jobs' leases.
 */
export async function withLock<Result>(
  db: Database,
  name: string,
  work: (transaction: Database) => Promise<Result>,
  mode: LockMode = 'alone',
): Promise<Result> {
  if (mode === 'shared' && isPostgres(db)) {
    // Only those who need not wait go side by side.
    const done = await inLine(db, `shared ${name}`, SHARERS, async (transaction) => {
      const { rows } = await sql<{ is_taken: boolean }>`
        select pg_try_advisory_xact_lock_shared(hashtext(${name})) as is_taken`.execute(
        transaction,
      );
      return rows[0]?.is_taken ? { result: await work(transaction) } : undefined;
    });
    if (done) return done.result;
  }
  return inLine(db, name, 1, async (transaction) => {
    await takeLock(transaction, name, mode);
    return work(transaction);
  });
}

async function inLine<Result>(
  db: Database,
  name: string,
  places: number,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  const lines = linesOf.get(db) ?? new Map<string, EnterLine>();
  const enter = lines.get(name) ?? createWaitingLine(places);
  linesOf.set(db, lines.set(name, enter));

  const leave = await enter();
  const done = db.transaction().execute(work);
  done.then(() => leave(), leave);
  return done;
}
