import { MAIL_QUEUES } from '../../domain/mail';
import { LIST_SEPARATOR } from '../../workbook/writing/text-rows';
import { recordEvent } from '../audit/record-event';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { loadCatalogue } from '../catalogue/load-catalogue';
import { moveOrderBuyer } from '../orders/order-buyers';
import { editApartments } from '../publishing/edit';
import { moveRequestBuyer } from '../requests/stored-requests';

/**
 * What a user holds by one verified address goes to another: apartments, orders and invitations,
 * or those of `only` some apartments. Gives the apartments that moved.
 */
export async function moveBuyer(
  transaction: Database,
  user: UserRow,
  from: string,
  to: string,
  only?: number[],
): Promise<number[]> {
  if (from === to || only?.length === 0) return [];
  const companyId = user.company_id;
  const projects = transaction
    .selectFrom('projects')
    .select('id')
    .where('company_id', '=', companyId);
  const moved = new Set(await moveOrderBuyer(transaction, companyId, { from, to, only }));
  await moveRequestBuyer(transaction, companyId, { from, to, only });
  const holding = transaction
    .selectFrom('apartments')
    .select(['project_id', 'details'])
    .where('project_id', 'in', projects);
  const rows = (await holding.execute()).filter(({ details }) =>
    details.includes(JSON.stringify(from)),
  );
  for (const projectId of new Set(rows.map((row) => row.project_id))) {
    const catalogue = await loadCatalogue(transaction, projectId);
    const edits = catalogue.apartments
      .filter(({ id, buyers }) => buyers.includes(from) && only?.includes(id) !== false)
      .map(({ id, buyers }) => ({
        id,
        buyers: buyers.map((buyer) => (buyer === from ? to : buyer)),
      }));
    // The project's workbook would read it as two buyers.
    if (edits.length > 0 && to.includes(LIST_SEPARATOR)) throw new ApiError('invalid-email');
    // By address, so that the history keeps no more of a deleted account than the buyers' list does.
    const buyer = { id: user.id, name: from };
    await editApartments(transaction, catalogue, edits, buyer.name);
    for (const { id } of edits) {
      moved.add(id);
      await recordEvent(transaction, {
        ...{ companyId, projectId, apartmentId: id, actor: buyer, client: buyer },
        action: 'change-buyer-email',
        details: { email: to, previous_email: from },
      });
    }
  }

  await transaction
    .updateTable('buyer_mails')
    .set({ email: to })
    .where('email', '=', from)
    .where('project_id', 'in', projects)
    .$if(only !== undefined, (mails) => mails.where('apartment_id', 'in', only ?? []))
    .execute();
  const mails = transaction
    .updateTable('mails')
    .where((row) => row.and({ company_id: companyId, email: from }));
  await mails.set({ user_id: user.id }).execute();
  await mails
    .set({ email: to })
    .where('state', '!=', 'sent')
    .where(
      'kind',
      'in',
      (['order', 'change', 'request', 'bulk'] as const).flatMap((queue) => MAIL_QUEUES[queue]),
    )
    .execute();
  return [...moved];
}
