import type { Company } from '../../../domain/catalogue/catalogue';
import type { UserRow } from '../database/account-tables';
import type { Database } from '../database/open';
import { hashOf } from '../hash';
import { now } from '../instants';

/** Whose bearer token a request carries. */
export interface Caller {
  user: UserRow;
  company: Company & { id: number };
  sessionHash: string;
  /** The session began on our own page, or in a program: no script of a company's site saw it. */
  isHosted: boolean;
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}

export async function findCaller(
  db: Database,
  authorization: string | undefined,
): Promise<Caller | undefined> {
  const token = bearerToken(authorization);
  return token === undefined ? undefined : callerOfSession(db, hashOf(token));
}

export async function callerOfSession(
  db: Database,
  sessionHash: string,
): Promise<Caller | undefined> {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'user_id')
    .innerJoin('companies', 'companies.id', 'company_id')
    .selectAll('users')
    .select(['details', 'is_hosted'])
    .where('token_hash', '=', sessionHash)
    .where('expires_at', '>', now())
    .executeTakeFirst();
  if (!row) return undefined;
  const { details, is_hosted, ...user } = row;
  const company = { ...(JSON.parse(details) as Company), id: user.company_id };
  return { user, company, sessionHash, isHosted: is_hosted === 1 };
}
