import { withLock } from '../../base/database/locks';
import type { Answer } from '../../base/http/api';
import { createRateLimiter } from '../../base/rate-limiter';
import { companyWithId } from '../../catalogue/find-company';
import type { AccountContext } from '../context';
import { checkedEmail } from '../fields';
import { allowsResetMail, limitResetRequest } from '../limits';
import { queueMail } from '../mail/queue-mail';
import { messageReply } from '../messages';
import { returnPage } from '../return-page';

export function answerSendReset(answer: Answer, context: AccountContext): void {
  const { db, limiter, linkOrigin, settings } = context;

  answer('sendReset', async ({ body, client, locale, admit }) => {
    const company = await companyWithId(db, body.company_id);
    admit(company);
    const email = checkedEmail(body.email);
    const attempt = { client, companyId: company.id, email };
    await limitResetRequest(limiter, attempt);
    // Counted and queued in one turn. A request over the limit that overtook those within it
    // would find no link, and send one more.
    await withLock(db, `resets:${company.id}`, async (transaction) => {
      const isAllowed = await allowsResetMail(createRateLimiter(transaction, settings), attempt);
      // The job looks the account up, so this call does the same work for any address.
      await queueMail(transaction, {
        kind: 'reset',
        companyId: company.id,
        to: email,
        page: returnPage(company, linkOrigin(), body.return_to),
        isOverLimit: !isAllowed,
      });
    });
    return messageReply('linkSent', locale);
  });
}
