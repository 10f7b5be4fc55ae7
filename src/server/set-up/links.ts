import type { Database } from '../base/database/open';
import { hashOf } from '../base/hash';
import { fromNow, HOUR, now } from '../base/instants';
import { newSecret } from '../base/secrets';

export const SET_UP_PATH = '/set-up';
export const SET_UP_HOURS = 24;

export interface SetUpLink {
  url: string;
  /** A link outlives in a log the server that printed it. */
  withdraw: () => Promise<void>;
}

/** Nothing once the installation has an admin. Each instance has its own, which any accepts. */
export async function offerSetUp(db: Database, origin: string): Promise<SetUpLink | undefined> {
  if (await hasAdmin(db)) return undefined;
  const token = newSecret();
  const link = { token_hash: hashOf(token), expires_at: fromNow(SET_UP_HOURS * HOUR) };
  await db.insertInto('set_up_links').values(link).execute();
  return {
    url: `${origin}${SET_UP_PATH}?token=${token}`,
    async withdraw() {
      await db.deleteFrom('set_up_links').where('token_hash', '=', link.token_hash).execute();
    },
  };
}

export async function isLinkOpen(db: Database, token: string): Promise<boolean> {
  const link = await db
    .selectFrom('set_up_links')
    .select('token_hash')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  return link !== undefined && !(await hasAdmin(db));
}

async function hasAdmin(db: Database): Promise<boolean> {
  const admins = db.selectFrom('users').select('id').where('role', '=', 'admin');
  return (await admins.limit(1).executeTakeFirst()) !== undefined;
}
