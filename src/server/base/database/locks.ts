import { sql } from 'kysely';
import type { Database } from './open';
import { isPostgres } from './postgres';
import { createWaitingLine, type EnterLine } from './waiting-line';

/** Those who share a lock wait only for one who holds it alone. */
export type LockMode = 'alone' | 'shared';

/** How many of this process's connections may be at one lock. */
const PLACES: Record<LockMode, number> = { alone: 1, shared: 5 };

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
  wanted: LockMode = 'alone',
): Promise<Result> {
  const mode = isPostgres(db) ? wanted : 'alone';
  const lines = linesOf.get(db) ?? new Map<string, EnterLine>();
  const enter = lines.get(`${mode} ${name}`) ?? createWaitingLine(PLACES[mode]);
  linesOf.set(db, lines.set(`${mode} ${name}`, enter));

  const leave = await enter();
  const done = db.transaction().execute(async (transaction) => {
    await takeLock(transaction, name, mode);
    return work(transaction);
  });
  done.then(() => leave(), leave);
  return done;
}
