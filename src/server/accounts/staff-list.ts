import type { ReplyOf } from '../../contract/endpoints';
import type { UserRow } from '../base/database/account-tables';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import type { ServerContext } from '../context';
import type { EmailContext } from './context';
import { checkedEmail, checkedName } from './fields';
import { limitSetUpMail } from './limits';
import { queueMail } from './mail/queue-mail';
import { hostedPageIn } from './return-page';
import { appoint, changeRole, dismiss, isCustomerAddress, keepAnAdmin, listStaff } from './staff';
import { changeAsAdmin } from './transactions';
import { userWithEmail, userWithId } from './users';

export function answerStaffChanges(answer: Answer, context: ServerContext & EmailContext): void {
  const { db, catalogues, limiter, linkOrigin, keptDesigns } = context;

  function asAdmin(
    caller: Caller,
    change: (transaction: Database, admin: UserRow) => Promise<void>,
  ): Promise<ReplyOf<'listStaff'>> {
    return changeAsAdmin(db, caller, async (transaction, admin) => {
      await change(transaction, admin);
      return { data: await listStaff(transaction, admin.company_id) };
    });
  }

  answer('listStaff', async ({ caller }) => ({ data: await listStaff(db, caller.company.id) }));

  answer('addStaff', async ({ caller, body, locale }) => {
    const { company } = caller;
    const { role } = body;
    const email = checkedEmail(body.email);
    const name = body.name?.trim() ? checkedName(body.name, 1) : undefined;
    await limitSetUpMail(limiter, caller.user.id);
    const projects = await catalogues.list({ companyId: company.id });
    return asAdmin(caller, async (transaction, admin) => {
      if (
        !body.is_customer &&
        (await isCustomerAddress(transaction, projects, company.id, email))
      ) {
        throw new ApiError('customer-address');
      }
      const known = await userWithEmail(transaction, company.id, email);
      if (known && role !== 'admin') await keepAnAdmin(transaction, known);
      const user = await appoint(
        transaction,
        keptDesigns,
        { company, email, role, name, locale },
        admin,
      );
      await queueMail(transaction, {
        kind: 'set-up',
        companyId: company.id,
        userId: user.id,
        to: email,
        page: hostedPageIn(user.locale, company, linkOrigin()),
      });
    });
  });

  answer('changeRole', ({ caller, params, body: { role } }) =>
    asAdmin(caller, async (transaction, admin) => {
      const member = await colleagueOf(transaction, admin, params.id);
      if (role !== 'admin') await keepAnAdmin(transaction, member);
      await changeRole(transaction, member, role, admin);
    }),
  );

  answer('removeStaff', ({ caller, params }) =>
    asAdmin(caller, async (transaction, admin) => {
      const member = await colleagueOf(transaction, admin, params.id);
      await keepAnAdmin(transaction, member);
      await dismiss(transaction, member, admin);
    }),
  );
}

async function colleagueOf(db: Database, admin: UserRow, id: number): Promise<UserRow> {
  const user = await userWithId(db, asId(id) ?? 0);
  if (user?.company_id !== admin.company_id || user.role === 'customer') {
    throw new ApiError('user-not-found');
  }
  return user;
}
