import type { Company } from '../../../domain/catalogue/catalogue';
import type { Database } from '../database/open';
import { hashOf } from '../hash';
import { fromNow, MINUTE, now } from '../instants';
import { bearerToken, type Caller } from './caller';

/** Tells a key from a session's token, also for programs that look for leaked secrets. */
export const KEY_PREFIX = 'hd_';

/** Staff, or a program with one of the company's keys. */
export type Reader = Pick<Caller, 'company'>;

export async function findKeyHolder(
  db: Database,
  authorization: string | undefined,
): Promise<Reader | undefined> {
  const key = bearerToken(authorization);
  if (!key?.startsWith(KEY_PREFIX)) return undefined;
  const row = await db
    .selectFrom('api_keys')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['api_keys.id', 'company_id', 'used_at', 'details'])
    .where('key_hash', '=', hashOf(key))
    .executeTakeFirst();
  if (!row) return undefined;
  // Not on every call, or each read would be a write.
  if ((row.used_at ?? '') < fromNow(-MINUTE))
    await db.updateTable('api_keys').set({ used_at: now() }).where('id', '=', row.id).execute();
  return { company: { ...(JSON.parse(row.details) as Company), id: row.company_id } };
}
