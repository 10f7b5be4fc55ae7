import { normalEmail } from '../../../domain/account';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { companyWithId } from '../../catalogue/find-company';
import type { AccountContext } from '../context';
import { guessPassword } from '../guess-password';
import { messageReply } from '../messages';
import { logOut, openSession } from '../sessions';
import { changeAccounts } from '../transactions';
import { userWithEmail } from '../users';

export function answerLogin(answer: Answer, context: AccountContext): void {
  const { db, limiter } = context;

  answer('login', async ({ body, client, isHosted, admit }) => {
    const company = await companyWithId(db, body.company_id);
    admit(company);
    const email = normalEmail(body.email);
    const found = await userWithEmail(db, company.id, email);
    const attempt = { client, companyId: company.id, email };
    if (!(await guessPassword(limiter, attempt, found, body.password))) {
      throw new ApiError('wrong-credentials');
    }

    const session = await changeAccounts(
      db,
      company.id,
      async (transaction) => {
        const user = await userWithEmail(transaction, company.id, email);
        if (!user || user.password_hash !== found?.password_hash) {
          throw new ApiError('wrong-credentials');
        }
        return openSession(context, transaction, user, { isHosted });
      },
      'shared',
    );
    return { data: session };
  });
}

export function answerLogout(answer: Answer, { db }: AccountContext): void {
  answer('logout', async ({ caller, locale }) => {
    await logOut(db, caller);
    return messageReply('loggedOut', locale);
  });
}
