import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import type { ServerContext } from '../context';

export type AccountContext = Pick<ServerContext, 'db' | 'settings' | 'limiter' | 'linkOrigin'>;

/**
 * Heard in the transaction in which a user's verified address becomes another. What they hold by
 * it follows, in `only` these apartments if given. Gives the apartments that did.
 */
type OnEmailMoved = (
  transaction: Database,
  user: UserRow,
  from: string,
  to: string,
  only?: number[],
) => Promise<number[]>;

/** How an unverified account's designs wait for whoever verifies its address. */
export interface KeptDesigns {
  keep: (transaction: Database, user: UserRow, email: string) => Promise<void>;
  claim: (transaction: Database, user: UserRow) => Promise<void>;
}

/** For the steps in which an address changes hands, which later folders must follow. */
export interface EmailContext extends AccountContext {
  onEmailMoved: OnEmailMoved;
  keptDesigns: KeptDesigns;
}
