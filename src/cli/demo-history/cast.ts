import type { FastifyInstance } from 'fastify';
import {
  ENDPOINTS,
  PATHS,
  type BodyOf,
  type EndpointName,
  type ReplyOf,
} from '../../contract/endpoints';
import { firstOf } from '../../domain/by-code';
import { hashPassword } from '../../server/accounts/passwords';
import { openSession } from '../../server/accounts/sessions';
import { createUser, userWithEmail } from '../../server/accounts/users';
import { hashOf } from '../../server/base/hash';
import { DAY, now } from '../../server/base/instants';
import type { StoredCatalogue } from '../../server/catalogue/stored-catalogue';
import type { ServerContext } from '../../server/context';
import { HISTORY_LOGIN } from '../demo-logins';

const FIRST_NAMES = [
  'Kadri',
  'Martin',
  'Liis',
  'Andres',
  'Olga',
  'Rasmus',
  'Triin',
  'Jonas',
  'Eva',
  'Taavi',
  'Helen',
];
const LAST_NAMES = ['Mustikas', 'Sõstar', 'Pohl', 'Murakas', 'Vaarikas', 'Jõhvikas', 'Kirss'];

type DataOf<Name extends EndpointName> = ReplyOf<Name> extends { data: infer Data } ? Data : never;

/** The invented people, who call the server as their browsers would. */
export interface Cast {
  catalogue: StoredCatalogue;
  /** Whoever has this address makes the call, and gets an account first if they have none. */
  call: <Name extends EndpointName>(
    email: string,
    name: Name,
    body?: BodyOf<Name>,
    id?: number,
  ) => Promise<DataOf<Name>>;
  logOut: () => Promise<void>;
}

export function openCast(
  app: FastifyInstance,
  { db, settings }: Pick<ServerContext, 'db' | 'settings'>,
  catalogue: StoredCatalogue,
): Cast {
  const companyId = catalogue.company.id;
  const tokens = new Map<string, string>();

  async function logIn(email: string): Promise<string> {
    const nameIn = (names: string[]): string => firstOf(names.slice(tokens.size % names.length));
    const user =
      (await userWithEmail(db, companyId, email)) ??
      (await createUser(db, {
        ...{ company_id: companyId, email, locale: 'en', email_verified_at: now() },
        name: `${nameIn(FIRST_NAMES)} ${nameIn(LAST_NAMES)}`,
        password_hash:
          email === HISTORY_LOGIN.email ? await hashPassword(HISTORY_LOGIN.password) : null,
      }));
    const { token } = await openSession({ settings }, db, user, {
      isHosted: true,
      lifetimeMs: 365 * DAY,
    });
    tokens.set(email, token);
    return token;
  }

  return {
    catalogue,
    async call(email, name, body, id) {
      const endpoint = ENDPOINTS[name];
      const reply = await app.inject({
        method: endpoint.method,
        url: PATHS[name]
          .replace(':project', String(catalogue.project.id))
          .replace(':id', String(id)),
        headers: { authorization: `Bearer ${tokens.get(email) ?? (await logIn(email))}` },
        payload: 'upload' in endpoint ? formOf(body as object) : (body as object),
      });
      if (reply.statusCode !== 200) throw new Error(`${name} for ${email}: ${reply.body}`);
      return reply.json<{ data: never }>().data;
    },
    async logOut() {
      const hashes = ['', ...tokens.values()].map(hashOf);
      await db.deleteFrom('sessions').where('token_hash', 'in', hashes).execute();
    },
  };
}

function formOf(fields: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  return form;
}
