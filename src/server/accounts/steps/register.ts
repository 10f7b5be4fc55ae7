import { firstOf } from '../../../domain/by-code';
import { MIN_NAME_LENGTH } from '../../../domain/account';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { companyWithId } from '../../catalogue/find-company';
import type { EmailContext } from '../context';
import { checkedEmail, checkedName } from '../fields';
import { limitVerificationMail } from '../limits';
import { queueVerification } from '../mail/queue-mail';
import { checkNewPassword, hashPassword } from '../passwords';
import { returnPage } from '../return-page';
import { openSession } from '../sessions';
import { changeAccounts } from '../transactions';
import { createUser, freeEmail, userWithEmail } from '../users';

export function answerRegister(answer: Answer, context: EmailContext): void {
  const { db, limiter, settings, linkOrigin } = context;

  answer('register', async ({ body, locale, client, isHosted, admit }) => {
    const company = await companyWithId(db, body.company_id);
    admit(company);
    const name = checkedName(body.name, MIN_NAME_LENGTH);
    const email = checkedEmail(body.email);
    const earlier = await userWithEmail(db, company.id, email);
    await checkNewPassword(settings, body);
    await limitVerificationMail(limiter, { client, companyId: company.id, email });

    const passwordHash = await hashPassword(body.password);
    const page = returnPage(company, linkOrigin(), body.return_to);
    const session = await changeAccounts(db, company.id, async (transaction) => {
      const present = await userWithEmail(transaction, company.id, email);
      // Replacing it would end a session whose reply may still be on its way.
      if (present && present.id !== earlier?.id) throw new ApiError('just-registered');
      await freeEmail(transaction, context.keptDesigns, company.id, email);
      const user = await createUser(transaction, {
        company_id: company.id,
        name,
        email,
        password_hash: passwordHash,
        locale: body.locale ?? locale ?? firstOf(company.locales),
        is_subscribed: company.newsletter && body.is_subscribed ? 1 : 0,
      });
      await queueVerification(transaction, user, email, page);
      return openSession(context, transaction, user, { isHosted });
    });
    return { data: session };
  });
}
