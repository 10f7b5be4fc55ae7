import { hashPassword } from '../server/accounts/passwords';
import { createUser } from '../server/accounts/users';
import type { Database } from '../server/base/database/open';
import { now } from '../server/base/instants';

export const DEMO_LOGINS = [
  {
    label: 'Buyer of A-1',
    name: 'Mari Maasikas',
    email: 'buyer-a1@example.com',
    password: 'demo-buyer-1',
    role: 'customer',
  },
  {
    label: 'Admin',
    name: 'Anu Haldur',
    email: 'admin@example.com',
    password: 'demo-admin-1',
    role: 'admin',
  },
] as const;

/** The demo's history gives this buyer an account, and an order with every stage agreed. */
export const HISTORY_LOGIN = {
  label: 'Buyer of B-1',
  email: 'buyer-b1@example.com',
  password: 'demo-buyer-2',
};

export async function storeDemoLogins(transaction: Database, companyId: number): Promise<void> {
  for (const { name, email, password, role } of DEMO_LOGINS) {
    await createUser(transaction, {
      company_id: companyId,
      name,
      email,
      role,
      locale: 'en',
      password_hash: await hashPassword(password),
      email_verified_at: now(),
    });
  }
}

export async function hasHistoryLogin(db: Database): Promise<boolean> {
  const users = db.selectFrom('users').select('id').where('email', '=', HISTORY_LOGIN.email);
  return (await users.executeTakeFirst()) !== undefined;
}
