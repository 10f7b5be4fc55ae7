import type { AuditEntry } from '../../contract/office';
import { MAX_ID } from '../../contract/values';
import { AUDIT_ACTIONS, type AuditAction } from '../../domain/audit';
import { asId } from '../base/database/id-ranges';
import { pageOfRows, ROWS_TO_READ } from '../base/database/pages';
import type { Answer } from '../base/http/api';
import { storedApartments } from '../catalogue/apartments';
import type { CatalogueContext } from '../context';

export function answerAuditTrail(answer: Answer, { db, catalogues }: CatalogueContext): void {
  answer('auditTrail', async ({ caller, query: { project, apartment_id, kind, before } }) => {
    const companyId = caller.company.id;
    let events = db.selectFrom('audit_events').selectAll().where('company_id', '=', companyId);
    if (project !== undefined) {
      const catalogue = await catalogues.one({ companyId, project });
      events = events.where('project_id', '=', catalogue.project.id);
    }
    if (apartment_id !== undefined) {
      events = events.where('apartment_id', '=', asId(apartment_id) ?? 0);
    }
    if (kind) events = events.where('action', 'in', AUDIT_ACTIONS[kind]);
    // By id, so that events that arrive meanwhile shift no page.
    if (before !== undefined) events = events.where('id', '<', Math.min(before, MAX_ID));
    const rows = await events.orderBy('id', 'desc').limit(ROWS_TO_READ).execute();

    const [page, next] = pageOfRows(rows);
    const projects = (await catalogues.list({ companyId })).map((catalogue) => catalogue.project);
    const apartmentIds = page.flatMap((row) => row.apartment_id ?? []);
    const apartments = await storedApartments(db, apartmentIds);
    const entries = page.map((row): AuditEntry => ({
      id: row.id,
      at: row.at,
      action: row.action as AuditAction,
      actor: { id: row.actor_id, name: row.actor_name },
      client: row.client_name === null ? null : { id: row.client_id, name: row.client_name },
      project: projects.find(({ id }) => id === row.project_id) ?? null,
      apartment: apartments.find(({ id }) => id === row.apartment_id) ?? null,
      details: JSON.parse(row.details) as AuditEntry['details'],
    }));
    return { data: { events: entries, next } };
  });
}
