import { MAX_KEY_NAME_LENGTH } from '../../domain/events';
import { oneLine } from '../../domain/language';
import { changeAsAdmin } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import { asId } from '../base/database/id-ranges';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { KEY_PREFIX } from '../base/http/api-key';
import { now } from '../base/instants';
import { newSecret } from '../base/secrets';
import type { CatalogueContext } from '../context';

/** docs/reference/limits.md states it. */
const MOST_KEYS = 20;

const SHOWN = ['id', 'name', 'ending', 'created_by', 'created_at', 'used_at'] as const;

export function answerApiKeys(answer: Answer, { db }: CatalogueContext): void {
  answer('listApiKeys', async ({ caller }) => {
    const keys = db.selectFrom('api_keys').select(SHOWN).orderBy('id');
    return { data: await keys.where('company_id', '=', caller.company.id).execute() };
  });

  answer('addApiKey', ({ caller, body }) =>
    changeAsAdmin(db, caller, async (transaction, actor) => {
      const [companyId, name] = [actor.company_id, oneLine(body.name)];
      if (!name || name.length > MAX_KEY_NAME_LENGTH)
        throw new ApiError('invalid-key-name', undefined, { max: MAX_KEY_NAME_LENGTH });
      const held = transaction.selectFrom('api_keys').select('id');
      if ((await held.where('company_id', '=', companyId).execute()).length >= MOST_KEYS)
        throw new ApiError('too-many-integrations', undefined, { max: MOST_KEYS });

      const key = KEY_PREFIX + newSecret();
      const row = await transaction
        .insertInto('api_keys')
        .values({
          company_id: companyId,
          name,
          key_hash: hashOf(key),
          ending: key.slice(-4),
          created_by: actor.name,
          created_at: now(),
        })
        .returning(SHOWN)
        .executeTakeFirstOrThrow();
      const details = { integration: name };
      await recordEvent(transaction, { companyId, actor, action: 'add-api-key', details });
      return { data: { ...row, key } };
    }),
  );

  answer('revokeApiKey', ({ caller, params }) =>
    changeAsAdmin(db, caller, async (transaction, actor) => {
      const companyId = actor.company_id;
      const details = await transaction
        .deleteFrom('api_keys')
        .where((row) => row.and({ id: asId(params.id) ?? 0, company_id: companyId }))
        .returning('name as integration')
        .executeTakeFirst();
      if (!details) throw new ApiError('not-found');
      await recordEvent(transaction, { companyId, actor, action: 'revoke-api-key', details });
      return { data: {} };
    }),
  );
}
