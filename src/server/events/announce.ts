import { firstOf } from '../../domain/by-code';
import type { Company } from '../../domain/catalogue/catalogue';
import { TOPIC_OF, type EventData, type EventType } from '../../domain/events';
import type { Database } from '../base/database/open';
import { DAY, fromNow, now } from '../base/instants';
import { storedApartments } from '../catalogue/apartments';
import type { ProjectDetails } from '../catalogue/details';
import { queueDeliveries } from './deliveries';
import { queueNotices } from './notices';

// docs/reference/limits.md states it.
const KEPT_MS = 30 * DAY;

export interface NewEvent<Type extends EventType> {
  type: Type;
  apartmentId: number;
  /** The user who did it. Staff are not mailed of their own doings. */
  actorId?: number;
  data: EventData[Type];
}

/**
 * Tells the company's webhooks and staff. It belongs in the transaction that makes the change, so
 * that they hear of all that happened, and of nothing else.
 */
export async function announce<Type extends EventType>(
  transaction: Database,
  { type, apartmentId, actorId, data }: NewEvent<Type>,
): Promise<void> {
  const row = await transaction
    .selectFrom('apartments')
    .innerJoin('projects', 'projects.id', 'project_id')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['project_id', 'company_id', 'projects.details', 'companies.details as company'])
    .where('apartments.id', '=', apartmentId)
    .executeTakeFirstOrThrow();
  const { project } = JSON.parse(row.details) as ProjectDetails;
  const { building, number } = firstOf(await storedApartments(transaction, [apartmentId]));
  const place = { project_id: row.project_id, project: project.code, apartment_id: apartmentId };
  const event = await transaction
    .insertInto('events')
    .values({
      company_id: row.company_id,
      type,
      data: JSON.stringify({ ...data, ...place, building, apartment: number }),
      at: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await queueDeliveries(transaction, event);
  const salesEmail = project.salesEmail ?? (JSON.parse(row.company) as Company).email;
  await queueNotices(transaction, event, { topic: TOPIC_OF[type], actorId, salesEmail });
}

/** Their deliveries and notices go with them. */
export async function sweepEvents(db: Database): Promise<void> {
  const waiting = db
    .selectFrom('webhook_deliveries')
    .select('event_id')
    .where('state', '=', 'waiting');
  await db
    .deleteFrom('events')
    .where('at', '<=', fromNow(-KEPT_MS))
    .where('id', 'not in', waiting)
    .execute();
}
