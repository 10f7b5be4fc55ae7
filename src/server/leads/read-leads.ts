import type { Lead } from '../../contract/lead-endpoints';
import { firstOf } from '../../domain/by-code';
import type { LeadState } from '../../domain/events';
import type { Locale, Text } from '../../domain/language';
import { addressOn, hostedPageIn } from '../accounts/return-page';
import type { UserRow } from '../base/database/account-tables';
import { inBatches } from '../base/database/batches';
import type { LeadRow } from '../base/database/event-tables';
import type { Database } from '../base/database/open';
import { findPlacements, type Placement } from '../catalogue/placements';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { contactOf } from './record-lead';

export interface LeadReading {
  db: Database;
  /** Of one company. Only these projects' leads are found. */
  catalogues: StoredCatalogue[];
  /** What the links to designs begin with, and the language that they open in. */
  origin: string;
  locale: Locale | undefined;
}

interface LeadFilter {
  ids?: number[];
  state?: LeadState;
  before?: number;
  limit?: number;
}

/** Newest first. */
export async function readLeads(reading: LeadReading, filter: LeadFilter): Promise<Lead[]> {
  const { db, catalogues } = reading;
  const { ids, state, before, limit } = filter;
  const projectIds = catalogues.map(({ project }) => project.id);
  let query = db
    .selectFrom('leads')
    .selectAll()
    .where('project_id', 'in', projectIds)
    .orderBy('id', 'desc');
  if (ids) query = query.where('id', 'in', [0, ...ids]);
  if (state) query = query.where('handled_at', state === 'open' ? 'is' : 'is not', null);
  if (before !== undefined) query = query.where('id', '<', before);
  const rows = await (limit ? query.limit(limit) : query).execute();

  const users = new Map<number | null, UserRow>();
  for (const batch of inBatches(rows.flatMap(({ user_id }) => user_id ?? []))) {
    const found = await db.selectFrom('users').selectAll().where('id', 'in', batch).execute();
    for (const user of found) users.set(user.id, user);
  }
  const layoutIds = rows.map((row) => row.apartment_layout_id);
  const placements = new Map((await findPlacements(reading, layoutIds)).map((p) => [p.id, p]));
  return rows.flatMap((row) => {
    const placement = placements.get(row.apartment_layout_id);
    return placement ? leadOf(reading, row, users.get(row.user_id), placement) : [];
  });
}

/** The person is told as their account has them today, so that a withdrawn consent is gone. */
function leadOf(
  reading: LeadReading,
  row: LeadRow,
  user: UserRow | undefined,
  { id, catalogue: { company, project }, apartment, layoutName }: Placement,
): Lead {
  const { name, locale, is_subscribed } = user ?? row;
  const language =
    company.locales.find((one) => one === reading.locale) ?? firstOf(company.locales);
  const page = hostedPageIn(language, company, reading.origin);
  return {
    id: row.id,
    kind: row.kind,
    created_at: row.created_at,
    name,
    email: user ? contactOf(user) : row.email,
    is_verified: Boolean(user?.email_verified_at),
    is_subscribed: is_subscribed === 1,
    locale,
    user_id: row.user_id,
    project_id: project.id,
    apartment: { id: apartment.id, building: apartment.building, number: apartment.number },
    layout_name: layoutName,
    package_name: JSON.parse(row.package_name) as Text,
    design_url: addressOn(page, `/${language}/custom/summary`, {
      project: String(project.id),
      apartment_layout_id: String(id),
      compressed_selections: 'true',
      selections: row.design,
    }),
    total_cents: Number(row.total_cents),
    has_on_request: row.has_on_request === 1,
    handled: row.handled_at ? { at: row.handled_at, by: row.handled_by ?? '' } : null,
  };
}
