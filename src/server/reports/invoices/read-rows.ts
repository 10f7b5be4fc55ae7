import { dateIn } from '../../../domain/dates';
import {
  invoiceRowId,
  invoiceRowsOf,
  oldestFirst,
  type InvoiceMark,
  type InvoiceRow,
  type Payer,
} from '../../../domain/order/invoice-rows';
import { accountsOf } from '../../accounts/accounts-of';
import type { Database } from '../../base/database/open';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { orderHeads, withRevisions } from '../../orders/project-orders';

/** They follow from the revisions each time. Only what staff have marked is stored. */
export async function readInvoiceRows(
  db: Database,
  { company, project, apartments }: StoredCatalogue,
  onlyOrderIds?: Set<number>,
): Promise<InvoiceRow[]> {
  const current = new Map(apartments.map((apartment) => [apartment.id, apartment]));
  const heads = (await orderHeads(db, project.id)).filter(
    ({ id }) => onlyOrderIds?.has(id) ?? true,
  );
  const marks = await readMarks(db, project.id);
  const emails = heads.flatMap(({ apartment_id }) => current.get(apartment_id)?.buyers ?? []);
  const accounts = await accountsOf(db, company.id, emails);

  function buyersOf({ buyers = [], buyerNames = [] }: Partial<StoredApartment> = {}): Payer[] {
    if (buyers.length === 0) return buyerNames.map((name) => ({ name, email: '' }));
    // As in a revision, the sales table's names go only with a sole address.
    const listed = buyers.length === 1 ? buyerNames.join(', ') : '';
    return buyers.map((email) => ({ name: accounts.get(email)?.name ?? (listed || email), email }));
  }

  const rows: InvoiceRow[] = [];
  for await (const [{ apartment_id, voided_at }, order] of withRevisions(db, heads)) {
    const apartment = current.get(apartment_id);
    // The order follows an apartment that has been renamed.
    const { building, number } = apartment ?? order.sheet.apartment;
    const facts = {
      apartment: { id: apartment_id, building, number },
      presentBuyers: buyersOf(apartment),
      voidedOn: voided_at ? dateIn(project.timezone, new Date(voided_at)) : undefined,
      marks,
    };
    rows.push(...invoiceRowsOf(order, facts));
  }
  return oldestFirst(rows);
}

async function readMarks(db: Database, projectId: number): Promise<Map<string, InvoiceMark>> {
  const marks = db.selectFrom('invoice_marks').selectAll().where('project_id', '=', projectId);
  return new Map(
    (await marks.execute()).map(({ order_id, revision, is_credit, project_id, ...mark }) => [
      invoiceRowId(order_id, revision, is_credit === 1),
      { ...mark, buyers: JSON.parse(mark.buyers) as Payer[] },
    ]),
  );
}
