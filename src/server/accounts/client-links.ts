import { isStaff } from '../../domain/account';
import { recordEvent } from '../audit/record-event';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { fromNow, HOUR, MINUTE, now } from '../base/instants';
import { newSecret } from '../base/secrets';
import { companyWithId } from '../catalogue/find-company';
import type { ServerContext } from '../context';
import { changePackages } from './acting';
import { limitLinkUse } from './limits';
import { addressOn, isOurPage, returnPage } from './return-page';
import { openSession } from './sessions';
import { changeAccounts } from './transactions';

const CODE_MS = 5 * MINUTE;
const WORKING_DAY_MS = 10 * HOUR;

/** Logs a member of staff in, once, on the page that it is handed to. */
export async function mintLoginCode(
  db: Database,
  { id }: Pick<UserRow, 'id'>,
  isHosted: boolean,
): Promise<string> {
  const token = newSecret();
  await db
    .insertInto('client_links')
    .values({
      token_hash: hashOf(token),
      user_id: id,
      is_hosted: Number(isHosted),
      expires_at: fromNow(CODE_MS),
    })
    .execute();
  return token;
}

export function answerClientLinks(answer: Answer, context: ServerContext): void {
  const { db, limiter, linkOrigin } = context;

  answer('clientLink', ({ body, caller, locale }) =>
    changePackages(context, caller, body.user_id, async ({ db: transaction, actor, user }) => {
      const { base, query } = returnPage(caller.company, linkOrigin(), body.return_to);
      // The code must not turn a site's session into more, nor hand a site more than its own.
      const isHosted = caller.isHosted && isOurPage({ base, query }, linkOrigin());
      const token = await mintLoginCode(transaction, actor, isHosted);
      const event = { companyId: actor.company_id, actor, client: user };
      await recordEvent(transaction, { ...event, action: 'open-client' });

      // The design that staff had open is not the client's.
      const page = { base, query: { ...(query.company && { company: query.company }) } };
      const path = `/${locale ?? actor.locale}/dashboard/${user.id}`;
      return { data: { url: addressOn(page, path, { token, name: user.name }) } };
    }),
  );

  answer('openClientLink', async ({ body, client, isHosted, admit }) => {
    const codeHash = hashOf(body.token);
    const holder = await holderOf(db, codeHash);
    if (holder) admit(await companyWithId(db, holder.company_id));
    await limitLinkUse(limiter, client);
    if (!holder) throw new ApiError('link-expired');

    return changeAccounts(db, holder.company_id, async (transaction) => {
      const staff = await holderOf(transaction, codeHash);
      if (!staff || !isStaff([staff.role])) throw new ApiError('link-expired');
      await transaction.deleteFrom('client_links').where('token_hash', '=', codeHash).execute();
      const terms = { isHosted: isHosted && staff.is_hosted === 1, lifetimeMs: WORKING_DAY_MS };
      return { data: await openSession(context, transaction, staff, terms) };
    });
  });
}

function holderOf(
  db: Database,
  codeHash: string,
): Promise<(UserRow & { is_hosted: number }) | undefined> {
  return db
    .selectFrom('client_links')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .select('is_hosted')
    .where('token_hash', '=', codeHash)
    .where('expires_at', '>', now())
    .executeTakeFirst();
}
