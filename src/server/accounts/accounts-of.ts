import type { UserRow } from '../base/database/account-tables';
import { inBatches } from '../base/database/batches';
import type { Database } from '../base/database/open';

export type BuyerAccount = Pick<UserRow, 'id' | 'name' | 'locale' | 'created_at'>;

/** By address. An unverified account may be a stranger's, so it is nobody's here. */
export async function accountsOf(
  db: Database,
  companyId: number,
  emails: string[],
): Promise<Map<string, BuyerAccount>> {
  const accounts = new Map<string, BuyerAccount>();
  for (const batch of inBatches([...new Set(emails)])) {
    const users = await db
      .selectFrom('users')
      .select(['id', 'name', 'locale', 'created_at', 'email'])
      .where('company_id', '=', companyId)
      .where('email', 'in', batch)
      .where('email_verified_at', 'is not', null)
      .execute();
    for (const { email, ...account } of users) accounts.set(email ?? '', account);
  }
  return accounts;
}

/** For the audit trail. A buyer without an account goes by their address. */
export function asClient(
  email: string,
  account: BuyerAccount | undefined,
): { id: number | null; name: string } {
  return account ?? { id: null, name: email };
}
