import { randomUUID } from 'node:crypto';
import { WEBHOOK_EVENTS } from '../../domain/events';
import type { EventRow } from '../base/database/event-tables';
import type { Database } from '../base/database/open';
import { enqueue } from '../base/jobs/queue';

/** A waiting delivery has one job, whose key is its id. */
export const DELIVERY_JOB = 'webhook';

export async function queueDeliveries(transaction: Database, event: EventRow): Promise<void> {
  if (!WEBHOOK_EVENTS.some((type) => type === event.type)) return;
  const webhooks = await transaction
    .selectFrom('webhooks')
    .select(['id', 'events'])
    .where('company_id', '=', event.company_id)
    .execute();
  for (const { id, events } of webhooks) {
    const isWanted = events === null || (JSON.parse(events) as string[]).includes(event.type);
    if (isWanted) await addDelivery(transaction, id, event.id);
  }
}

export async function addDelivery(
  transaction: Database,
  webhookId: number,
  eventId: number,
): Promise<number> {
  const { id } = await transaction
    .insertInto('webhook_deliveries')
    .values({
      webhook_id: webhookId,
      event_id: eventId,
      message_id: `msg_${randomUUID().replaceAll('-', '')}`,
      state: 'waiting',
      tries: 0,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await queueDelivery(transaction, { id, webhook_id: webhookId });
  return id;
}

/** Jobs take turns by webhook and not by company, so a dead one holds up none of its neighbours. */
export function queueDelivery(
  transaction: Database,
  { id, webhook_id }: { id: number; webhook_id: number },
): Promise<void> {
  return enqueue(transaction, DELIVERY_JOB, [{ key: String(id), payload: {} }], webhook_id);
}
