import { isEmail, normalEmail } from '../../../domain/account';
import type { UserRow } from '../../base/database/account-tables';
import type { Database } from '../../base/database/open';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { now } from '../../base/instants';
import { companyWithId } from '../../catalogue/find-company';
import type { EmailContext, KeptDesigns } from '../context';
import { limitLinkUse, limitVerificationMail } from '../limits';
import { queueVerification } from '../mail/queue-mail';
import { isOurPage, type ReturnPage } from '../return-page';
import { openSession } from '../sessions';
import { changeAccounts } from '../transactions';
import { createUser, freeEmail, holdsEmail, userWithEmail } from '../users';
import { findArrival, spendArrival, type Arrival } from './attempts';
import { attachIdentity, ownerOfIdentity } from './identities';

export function answerSocialLogin(answer: Answer, context: EmailContext): void {
  const { db, limiter, linkOrigin } = context;

  answer('finishSocialLogin', async ({ body, client, isHosted, admit }) => {
    const arrival = await findArrival(db, body, null);
    if (arrival) admit(await companyWithId(db, arrival.company_id));
    await limitLinkUse(limiter, client);
    if (!arrival) throw new ApiError('link-expired');

    const { company_id: companyId, profile } = arrival;
    const email = emailOf(arrival);
    if (email && !profile.isEmailProven && !(await ownerOfIdentity(db, arrival))) {
      await limitVerificationMail(limiter, { client, companyId, email });
    }
    await spendArrival(db, arrival);
    const session = await changeAccounts(db, companyId, async (transaction) => {
      const known = await ownerOfIdentity(transaction, arrival);
      const user = known ?? (await signUp(transaction, context.keptDesigns, arrival));
      // A code that landed on a company's site can be exchanged from anywhere by its scripts.
      const landedHere = isOurPage(JSON.parse(arrival.page) as ReturnPage, linkOrigin());
      return openSession(context, transaction, user, { isHosted: isHosted && landedHere });
    });
    return { data: session };
  });
}

function emailOf({ profile }: Arrival): string | null {
  const email = normalEmail(profile.email ?? '');
  return isEmail(email) ? email : null;
}

/** A matching address never opens an existing account: its owner attaches the provider. */
async function signUp(
  transaction: Database,
  designs: KeptDesigns,
  arrival: Arrival,
): Promise<UserRow> {
  const { company_id, locale, profile } = arrival;
  const email = emailOf(arrival);
  const holder = email ? await userWithEmail(transaction, company_id, email) : undefined;
  if (holder && holdsEmail(holder)) throw new ApiError('email-taken');

  const proven = profile.isEmailProven ? email : null;
  if (proven) await freeEmail(transaction, designs, company_id, proven);
  const user = await createUser(transaction, {
    company_id,
    locale,
    name: profile.name || (email ?? arrival.provider),
    ...(proven ? { email: proven, email_verified_at: now() } : { pending_email: email }),
  });
  await attachIdentity(transaction, user, arrival);
  await designs.claim(transaction, user);
  if (user.pending_email) {
    const page = JSON.parse(arrival.page) as ReturnPage;
    await queueVerification(transaction, user, user.pending_email, page);
  }
  return user;
}
