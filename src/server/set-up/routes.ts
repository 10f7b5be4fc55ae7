import type { FastifyInstance, FastifyReply } from 'fastify';
import { setUpPage, spentSetUpPage } from '../../documents/set-up-page';
import type { SetUpErrors, SetUpForm } from '../../documents/set-up-page';
import { firstOf } from '../../domain/by-code';
import type { Company } from '../../domain/catalogue/catalogue';
import { LOCALES, type Locale } from '../../domain/language';
import { mintLoginCode } from '../accounts/client-links';
import type { EmailContext } from '../accounts/context';
import { hashPassword, minPasswordLength } from '../accounts/passwords';
import { addressOn, hostedPageIn } from '../accounts/return-page';
import { appoint } from '../accounts/staff';
import { takeAccountsTurn } from '../accounts/transactions';
import { updateUser } from '../accounts/users';
import type { Database } from '../base/database/open';
import { pageLocale } from '../base/http/outage-page';
import { now } from '../base/instants';
import { lockCatalogues } from '../catalogue/generation';
import type { StoredCompany } from '../catalogue/stored-catalogue';
import { storeCompany } from '../publishing/store-company';
import { isLinkOpen, SET_UP_PATH } from './links';
import { formIn, readForm, type SetUp } from './read-form';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
};

/** The page at which an installation gets its first company and admin. It needs no script. */
export function serveSetUp(app: FastifyInstance, context: EmailContext): void {
  const { db, settings } = context;

  void app.register((scope, _, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser<string>(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, body, parsed) => parsed(null, body),
    );
    for (const prefix of ['', ...LOCALES.map((locale) => `/${locale}`)]) {
      scope.route<{ Querystring: { token?: unknown } }>({
        method: ['GET', 'POST'],
        url: prefix + SET_UP_PATH,
        schema: { hide: true },
        async handler(request, reply) {
          const [locale, token] = [pageLocale(request) ?? 'en', String(request.query.token)];
          const body = typeof request.body === 'string' ? request.body : '';
          const form = request.method === 'POST' ? formIn(new URLSearchParams(body)) : undefined;
          return answer(reply.headers(HEADERS), token, locale, form);
        },
      });
    }
    done();
  });

  async function answer(
    reply: FastifyReply,
    token: string,
    locale: Locale,
    form?: SetUpForm,
  ): Promise<FastifyReply> {
    if (!(await isLinkOpen(db, token))) return reply.status(410).send(spentSetUpPage(locale));
    const companies = await companiesIn(db);
    const page = (errors: SetUpErrors): string =>
      setUpPage({
        ...{ locale, companies, form, errors },
        addressIn: (language) => `/${language}${SET_UP_PATH}?token=${token}`,
        minPasswordLength: minPasswordLength(settings, { role: 'admin' }),
      });
    if (!form) return reply.send(page({}));
    const read = await readForm(context, form, companies, locale);
    if ('errors' in read) return reply.status(422).send(page(read.errors));
    const office = await setUp(context, token, read, locale);
    // Somebody was first, with a link or an import. The second look tells which.
    return office ? reply.redirect(office, 303) : answer(reply, token, locale, form);
  }
}

async function companiesIn(db: Database): Promise<StoredCompany[]> {
  const rows = await db.selectFrom('companies').select(['id', 'details']).orderBy('id').execute();
  return rows.map(({ id, details }) => ({ ...(JSON.parse(details) as Company), id }));
}

/** Gives the address at which the new admin enters the office, or nothing if it was overtaken. */
async function setUp(
  { db, settings, keptDesigns }: EmailContext,
  token: string,
  { company: wanted, admin: { name, email, password } }: SetUp,
  pageLanguage: Locale,
): Promise<string | undefined> {
  const password_hash = await hashPassword(password);
  return db.transaction().execute(async (transaction) => {
    if ('id' in wanted) await takeAccountsTurn(transaction, wanted.id);
    await lockCatalogues(transaction);
    if (!(await isLinkOpen(transaction, token))) return undefined;
    if (!('id' in wanted) && (await companiesIn(transaction)).length > 0) return undefined;

    const id =
      'id' in wanted ? wanted.id : await storeCompany(transaction, wanted, settings.publicUrl);
    const company = { ...wanted, id };
    const locale = company.locales.includes(pageLanguage) ? pageLanguage : firstOf(company.locales);
    const appointment = { company, email, name, locale, role: 'admin' as const };
    const user = await appoint(transaction, keptDesigns, appointment, { id: null, name });
    // Whoever has the server's terminal is taken at their word, as mail may not work yet.
    const proven = { password_hash, email_verified_at: now(), verify_by: null };
    const code = await mintLoginCode(
      transaction,
      await updateUser(transaction, user, proven),
      true,
    );
    return addressOn(hostedPageIn(locale, company, ''), `/${locale}/office`, { token: code });
  });
}
