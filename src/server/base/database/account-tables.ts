import type { Generated, Selectable } from 'kysely';
import type { Role, SocialProvider } from '../../../domain/account';
import type { Locale } from '../../../domain/language';
import type { Instant, Json } from './columns';

export interface AccountTables {
  users: {
    id: Generated<number>;
    company_id: number;
    name: string;
    /** Null while a social account has verified no address. */
    email: string | null;
    pending_email: string | null;
    email_verified_at: Instant | null;
    password_hash: string | null;
    role: Role;
    locale: Locale;
    is_subscribed: number;
    created_at: Instant;
    /** When a customer's account is deleted, if it has no verified address by then. */
    verify_by: Instant | null;
  };
  /** Addresses that an account has left, for as long as each can undo that. */
  former_emails: {
    id: Generated<number>;
    user_id: number;
    email: string;
    /** Those that moved from it to the next address. */
    apartment_ids: Json;
    expires_at: Instant;
  };
  /** A user's account at Google or Facebook. */
  identities: {
    user_id: number;
    company_id: number;
    provider: SocialProvider;
    subject: string;
    name: string;
    created_at: Instant;
  };
  sessions: {
    token_hash: string;
    user_id: number;
    /** Whether it began out of the reach of a company site's scripts. */
    is_hosted: number;
    created_at: Instant;
    expires_at: Instant;
  };
  account_links: {
    token_hash: string;
    user_id: number;
    purpose: 'verify' | 'reset' | 'undo';
    /** The address that it was sent to, which is all that it proves. */
    email: string;
    /** The page on a company's site that a reset was asked for on. */
    way_back: string | null;
    expires_at: Instant;
  };
  /** Each lets its holder become the installation's first admin. */
  set_up_links: { token_hash: string; expires_at: Instant };
  /** One trip to a provider and back. */
  social_attempts: {
    state_hash: string;
    proof_hash: string;
    company_id: number;
    /** Who is attaching the provider. Null for a login. */
    user_id: number | null;
    provider: SocialProvider;
    locale: Locale;
    page: Json;
    /** For PKCE. Null once the browser has come back. */
    verifier: string | null;
    code_hash: string | null;
    profile: Json | null;
    expires_at: Instant;
  };
}

export type UserRow = Selectable<AccountTables['users']>;
