import type { EndpointName } from '../../../src/contract/endpoints';
import type { CallOptions } from '../../support/accounts';
import type { Person } from '../../support/packages';
import type { withAccounts } from '../accounts/open-accounts';

/** The table's columns. `foreign admin` is another company's. */
export const CALLERS = [
  'visitor',
  'unverified',
  'customer',
  'another',
  'designer',
  'admin',
  'foreign admin',
] as const;

export const OK = 'ok';
export const LOG_IN = 'unauthenticated';
export const VERIFY = 'email-not-verified';
export const SITE = 'origin-not-allowed';
export const STAFF = 'staff-only';
const ADMIN = 'admin-only';

export const ANYONE = [OK, OK, OK, OK, OK, OK, OK];
export const ANY_ACCOUNT = [LOG_IN, OK, OK, OK, OK, OK, SITE];
export const ANY_VERIFIED = [LOG_IN, VERIFY, OK, OK, OK, OK, SITE];
export const OWNER_OR_STAFF = [LOG_IN, VERIFY, OK, STAFF, OK, OK, SITE];
export const STAFF_ONLY = [LOG_IN, VERIFY, STAFF, STAFF, OK, OK, SITE];
export const ADMIN_ONLY = [LOG_IN, VERIFY, ADMIN, ADMIN, ADMIN, OK, SITE];

/** For a call that names nothing real, which only rightful callers get far enough to hear. */
export const reaching = (row: string[], code: string) =>
  row.map((outcome) => (outcome === OK ? code : outcome));

export type Site = ReturnType<typeof withAccounts>;

/** Each file in `areas/` exports one as its default. */
export interface Area {
  /**
   * What each of CALLERS gets on the first company's site. Where a call names something of
   * someone's, such as a link or a package, it is the customer's.
   */
  rows: Partial<Record<EndpointName, string[]>>;
  /** A call that would succeed for its rightful caller. */
  request(name: EndpointName, customer: Person, site: Site): Promise<CallOptions> | CallOptions;
  /** Staff who get in may see the customer's address. */
  servesClients?: boolean;
}
