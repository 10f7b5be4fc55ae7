import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Webhook } from '../../contract/integration-endpoints';
import { changeAsAdmin } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import type { UserRow } from '../base/database/account-tables';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { pageOfRows, ROWS_TO_READ } from '../base/database/pages';
import type { Tables } from '../base/database/tables';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { now } from '../base/instants';
import { dequeue, dueTimes } from '../base/jobs/queue';
import type { Settings } from '../base/settings';
import type { ServerContext } from '../context';
import { addDelivery, DELIVERY_JOB, queueDelivery } from '../events/deliveries';
import { bodyOf } from './deliver';
import { isPrivateHost } from './post-event';

/** docs/reference/limits.md states it. */
const MOST_WEBHOOKS = 10;

type WebhookRow = Selectable<Tables['webhooks']>;

export function answerWebhooks(answer: Answer, { db, settings }: ServerContext): void {
  answer('listWebhooks', async ({ caller }) => ({
    data: (await webhooksOf(db, caller.user)).map(webhookView),
  }));

  answer('addWebhook', ({ caller, body }) =>
    changeAsAdmin(db, caller, async (transaction, admin) => {
      const url = checkedUrl(body.url, settings);
      if ((await webhooksOf(transaction, admin)).length >= MOST_WEBHOOKS)
        throw new ApiError('too-many-integrations', undefined, { max: MOST_WEBHOOKS });
      const row = await transaction
        .insertInto('webhooks')
        .values({
          company_id: admin.company_id,
          url,
          secret: `whsec_${randomBytes(32).toString('base64')}`,
          events: body.events && JSON.stringify([...new Set(body.events)]),
          created_at: now(),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      await recordWebhook(transaction, admin, 'add-webhook', row);
      return { data: { ...webhookView(row), secret: row.secret } };
    }),
  );

  answer('removeWebhook', ({ caller, params }) =>
    changeAsAdmin(db, caller, async (transaction, admin) => {
      const webhook = await findWebhook(transaction, admin, params.id);
      await transaction.deleteFrom('webhooks').where('id', '=', webhook.id).execute();
      await recordWebhook(transaction, admin, 'remove-webhook', webhook);
      return { data: {} };
    }),
  );

  answer('testWebhook', ({ caller, params }) =>
    changeAsAdmin(db, caller, async (transaction, admin) => {
      const { id, company_id } = await findWebhook(transaction, admin, params.id);
      const data = JSON.stringify({ webhook_id: id });
      const event = await transaction
        .insertInto('events')
        .values({ company_id, type: 'webhook.test', data, at: now() })
        .returning('id')
        .executeTakeFirstOrThrow();
      return { data: { delivery_id: await addDelivery(transaction, id, event.id) } };
    }),
  );

  answer('listDeliveries', async ({ caller, query: { webhook_id, state, before } }) => {
    let rows = db
      .selectFrom('webhook_deliveries')
      .innerJoin('events', 'events.id', 'event_id')
      .selectAll('webhook_deliveries')
      .select(['type', 'at', 'data'])
      .where('company_id', '=', caller.company.id);
    if (webhook_id !== undefined) rows = rows.where('webhook_id', '=', asId(webhook_id) ?? 0);
    if (state) rows = rows.where('state', '=', state);
    if (before) rows = rows.where('webhook_deliveries.id', '<', asId(before) ?? 0);
    const found = await rows.orderBy('webhook_deliveries.id', 'desc').limit(ROWS_TO_READ).execute();
    const [page, next] = pageOfRows(found);
    const retried = page.filter((row) => row.state === 'waiting' && row.problem !== null);
    const due = await dueTimes(
      db,
      DELIVERY_JOB,
      retried.map(({ id }) => String(id)),
    );
    const deliveries = page.map((row) => ({
      ...row,
      created_at: row.at,
      body: bodyOf(row),
      next_try_at: due.get(String(row.id)) ?? null,
    }));
    return { data: { deliveries, next } };
  });

  answer('resendDelivery', ({ caller, params }) =>
    changeAsAdmin(db, caller, async (transaction, admin) => {
      const own = (await webhooksOf(transaction, admin)).map(({ id }) => id);
      const delivery = await transaction
        .updateTable('webhook_deliveries')
        .set({ state: 'waiting', status: null, problem: null, reason: null })
        .where('id', '=', asId(params.id) ?? 0)
        .where('webhook_id', 'in', [0, ...own])
        .returning(['id', 'webhook_id'])
        .executeTakeFirst();
      if (!delivery) throw new ApiError('not-found');
      // Its job may be hours from the next try.
      await dequeue(transaction, DELIVERY_JOB, String(delivery.id));
      await queueDelivery(transaction, delivery);
      return { data: {} };
    }),
  );
}

function checkedUrl(typed: string, { webhooksAllowPrivate }: Settings): string {
  const text = typed.trim();
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    throw new ApiError('invalid-webhook-url');
  const url = new URL(text);
  // Node decodes a user and a password for the header, and throws on a stray `%`.
  if (/%(?![0-7][\da-f])/i.test(url.username + url.password))
    throw new ApiError('invalid-webhook-url');
  if (!webhooksAllowPrivate && isPrivateHost(url.hostname)) throw new ApiError('private-address');
  return url.href;
}

function webhooksOf(db: Database, { company_id }: UserRow): Promise<WebhookRow[]> {
  const rows = db.selectFrom('webhooks').selectAll().where('company_id', '=', company_id);
  return rows.orderBy('id').execute();
}

async function findWebhook(db: Database, admin: UserRow, id: number): Promise<WebhookRow> {
  const webhook = (await webhooksOf(db, admin)).find((one) => one.id === id);
  if (!webhook) throw new ApiError('not-found');
  return webhook;
}

function webhookView({ id, url, events, created_at }: WebhookRow): Webhook {
  return { id, url, created_at, events: JSON.parse(events ?? 'null') as Webhook['events'] };
}

/** Designers read the trail too, and a receiver's path is often its password. */
function recordWebhook(
  transaction: Database,
  actor: UserRow,
  action: 'add-webhook' | 'remove-webhook',
  { url }: WebhookRow,
): Promise<void> {
  const details = { integration: new URL(url).host };
  return recordEvent(transaction, { companyId: actor.company_id, actor, action, details });
}
