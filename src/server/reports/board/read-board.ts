import type { Board, BoardApartment, MailOutcome } from '../../../contract/office';
import { stateOf } from '../../../domain/order/apartment-state';
import { accountsOf } from '../../buyers/accounts-of';
import { latest, loadMailLog, type BuyerMail } from '../../buyers/mail-log';
import { deadlineOf, storedApartments, todayIn } from '../../catalogue/apartments';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { orderOutlines, summaryOf } from '../../orders/project-orders';
import { draftTotals } from './drafts';

/** In the workbook's order, and then the confirmed ones that have left it. */
export type BoardReader = (catalogue: StoredCatalogue, onlyIds?: number[]) => Promise<Board>;

export function createBoardReader({
  db,
  settings,
}: Pick<ServerContext, 'db' | 'settings'>): BoardReader {
  return async (catalogue, onlyIds) => {
    const { company, project } = catalogue;
    const wanted = onlyIds && new Set(onlyIds);
    const orders = await orderOutlines(db, { projectId: project.id });
    const current = new Set(catalogue.apartments.map(({ id }) => id));
    const retired = await storedApartments(
      db,
      [...orders.keys()].filter((id) => !current.has(id)),
    );
    const apartments = [...catalogue.apartments, ...retired].filter(
      ({ id }) => wanted?.has(id) ?? true,
    );

    const open = apartments.filter(({ id }) => !orders.has(id));
    const drafts = await draftTotals(db, catalogue, open);
    const emails = apartments.flatMap(({ buyers }) => buyers);
    const accounts = await accountsOf(db, company.id, emails);
    const mailsTo = await loadMailLog(db, settings, project.id);
    const today = todayIn(catalogue);

    function rowOf(apartment: StoredApartment): BoardApartment {
      const { id } = apartment;
      const outline = orders.get(id);
      const order = outline ? summaryOf(outline) : null;
      const deadline = deadlineOf({ catalogue, apartment });
      const buyers = apartment.buyers.map((email) => {
        const mails = mailsTo(email, id);
        const last = mails.at(-1);
        return {
          email,
          account: accounts.get(email) ?? null,
          invited_at: latest(mails, 'invitation')?.at ?? null,
          reminded_at: latest(mails, 'reminder')?.at ?? null,
          last_mail: last ? mailView(last) : null,
        };
      });
      return {
        ...apartmentView(apartment),
        transaction_status: apartment.status,
        is_retired: !current.has(id),
        state: stateOf({
          isSold: buyers.length > 0 || apartment.status === 'sold',
          isInvited: buyers.some(({ invited_at }) => invited_at !== null),
          isDesigned: drafts.has(id),
          isConfirmed: order !== null,
          deadline,
          today,
        }),
        buyers,
        deadline: deadline ?? null,
        has_own_deadline: apartment.deadline !== undefined,
        extras_cents: order?.total_cents ?? drafts.get(id) ?? null,
        order,
      };
    }
    return { today, apartments: apartments.map(rowOf) };
  };
}

function mailView({ mail_id, kind, state, problem, reason }: BuyerMail): MailOutcome {
  return { id: mail_id, kind, state, problem, reason };
}

export function apartmentView({
  id,
  building,
  number,
  variants,
}: StoredApartment): Pick<BoardApartment, 'id' | 'building' | 'number' | 'layouts'> {
  const layouts = variants.map(({ id, layout: { code, name } }) => ({ id, code, name }));
  return { id, building, number, layouts };
}
