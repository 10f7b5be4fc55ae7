import type { NoticeChoices } from '../../contract/lead-endpoints';
import { TOPICS } from '../../domain/events';
import { changeOwnAccount } from '../accounts/transactions';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { CatalogueContext } from '../context';
import { listenersOf } from '../events/notices';

export function answerNoticeChoices(answer: Answer, { db }: CatalogueContext): void {
  answer('noticeChoices', async ({ caller }) => ({ data: await choicesOf(db, caller.user) }));

  answer('chooseNotices', ({ caller, body }) =>
    changeOwnAccount(db, caller, async (transaction, user) => {
      for (const topic of TOPICS) {
        const pace = body[topic];
        if (!pace) continue;
        await transaction
          .insertInto('notice_choices')
          .values({ user_id: user.id, topic, pace })
          .onConflict((conflict) => conflict.columns(['user_id', 'topic']).doUpdateSet({ pace }))
          .execute();
      }
      return { data: await choicesOf(transaction, user) };
    }),
  );
}

async function choicesOf(db: Database, user: UserRow): Promise<NoticeChoices> {
  const listener = (await listenersOf(db, user.company_id)).find(({ id }) => id === user.id);
  if (!listener) throw new ApiError('staff-only');
  const entries = TOPICS.map((topic) => [topic, listener.paceOf(topic)]);
  return Object.fromEntries(entries) as NoticeChoices;
}
