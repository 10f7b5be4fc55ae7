import type { Lead } from '../../contract/lead-endpoints';
import { leadCsv, leadFileName, leadTable } from '../../documents/lead-list';
import type { Locale } from '../../domain/language';
import { changeAsAdmin } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import { asId } from '../base/database/id-ranges';
import { pageOfRows, ROWS_TO_READ } from '../base/database/pages';
import { askForScrub } from '../base/database/scrub';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Reader } from '../base/http/api-key';
import { now } from '../base/instants';
import { todayIn } from '../catalogue/apartments';
import { projectsOf } from '../catalogue/catalogues';
import type { ServerContext } from '../context';
import { downloadReply } from '../files/signed-links';
import type { Spreadsheets } from '../reports/order-list/spreadsheets';
import { readLeads, type LeadReading } from './read-leads';

interface Asking {
  caller: Reader;
  locale: Locale | undefined;
}

export function answerLeads(
  answer: Answer,
  context: ServerContext,
  spreadsheets: Spreadsheets,
): void {
  const { db } = context;

  async function readingFor({ caller, locale }: Asking, project?: string): Promise<LeadReading> {
    const catalogues = await projectsOf(context.catalogues, caller.company.id, project);
    return { db, catalogues, locale, origin: context.linkOrigin() };
  }

  async function findLead(call: Asking, id: number): Promise<Lead> {
    const [lead] = await readLeads(await readingFor(call), { ids: [asId(id) ?? 0] });
    if (!lead) throw new ApiError('not-found');
    return lead;
  }

  answer('listLeads', async ({ query: { project, state, before }, ...call }) => {
    const found = await readLeads(await readingFor(call, project), {
      state,
      before: before ? asId(before) : undefined,
      limit: ROWS_TO_READ,
    });
    const [leads, next] = pageOfRows(found);
    return { data: { leads, next } };
  });

  answer('readLead', async (call) => ({ data: await findLead(call, call.params.id) }));

  answer('markLead', async ({ params, body: { is_handled }, ...call }) => {
    const { id } = await findLead(call, params.id);
    await db
      .updateTable('leads')
      .set({
        handled_at: is_handled ? now() : null,
        handled_by: is_handled ? call.caller.user.name : null,
      })
      .where('id', '=', id)
      // Of two who deal with it, the first stays named.
      .where('handled_at', is_handled ? 'is' : 'is not', null)
      .execute();
    return { data: await findLead(call, id) };
  });

  answer('removeLead', async ({ params, ...call }) => {
    const { id, project_id: projectId, apartment } = await findLead(call, params.id);
    await changeAsAdmin(db, call.caller, async (transaction, actor) => {
      await transaction.deleteFrom('leads').where('id', '=', id).execute();
      await askForScrub(transaction);
      const place = { companyId: actor.company_id, projectId, apartmentId: apartment.id };
      await recordEvent(transaction, { ...place, actor, action: 'remove-lead' });
    });
    return { data: {} };
  });

  answer('leadList', async ({ caller, params: { project }, body: { format }, ...call }) => {
    const locale = call.locale ?? caller.user.locale;
    const catalogue = await context.catalogues.one({ companyId: caller.company.id, project });
    const { code, timezone } = catalogue.project;
    const leads = await readLeads(await readingFor({ caller, locale }, project), {});
    const list = { leads, locale, timezone };
    const name = `${code}_${leadFileName(locale)}_${todayIn(catalogue)}`;
    const file = await (format === 'csv'
      ? spreadsheets.csv(name, leadCsv(list))
      : spreadsheets.xlsx(name, [leadTable(list)]));
    return downloadReply(db, { ...call, locale }, file);
  });
}
