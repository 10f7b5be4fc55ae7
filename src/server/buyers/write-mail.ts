import { buyerMail, type BuyerHome } from '../../documents/mail/buyer-mails';
import { firstOf } from '../../domain/by-code';
import { dateIn, isPast } from '../../domain/dates';
import { reminderTurn } from '../../domain/order/reminders';
import type { ApartmentStage } from '../../domain/order/stages';
import { holdsEmail, userWithEmail } from '../accounts/users';
import type { UserRow } from '../base/database/account-tables';
import type { BuyerMailRow } from '../base/database/mail-tables';
import type { Database } from '../base/database/open';
import type { MailWriter } from '../base/mail/sender';
import { todayIn, type FoundApartment } from '../catalogue/apartments';
import type { CatalogueContext } from '../context';
import { authLinks } from '../ordering/write-change-mail';
import { orderOutlines } from '../orders/project-orders';
import { isNewToOrder, NO_STAGE, stageName, stillOpen } from './open-stages';

/** `origin` is ours, from the settings and never from a request. */
export function buyerMailWriter({ db, catalogues }: CatalogueContext, origin: string): MailWriter {
  return async ({ id, email }) => {
    const rows = await db
      .selectFrom('buyer_mails')
      .selectAll()
      .where('mail_id', '=', id)
      .orderBy('deadline', (order) => order.asc().nullsLast())
      .orderBy('id')
      .execute();
    if (rows.length === 0) return undefined;
    const { kind, locale, project_id } = firstOf(rows);
    const catalogue = await catalogues.one({ project: String(project_id) });
    const { company, project } = catalogue;
    const user = await userWithEmail(db, company.id, email);
    const account = user && holdsEmail(user) ? user : undefined;

    const orders = await orderOutlines(db, {
      apartmentIds: [...new Set(rows.map((row) => row.apartment_id))],
    });
    const homes: BuyerHome[] = [];
    for (const row of rows) {
      const apartment = catalogue.apartments.find(({ id }) => id === row.apartment_id);
      const found = apartment && { catalogue, apartment };
      const isSettled =
        kind === 'invitation' &&
        apartment !== undefined &&
        isNewToOrder(orders.get(apartment.id), apartment, email);
      const stage = isSettled
        ? NO_STAGE
        : found && stillOpen(found, orders).findLast(({ code }) => [code, ''].includes(row.stage));
      if (!found || !stage || !stillHolds(row, found, stage)) {
        // Left in the log, it would pass for sent if the buyer or the deadline came back.
        await db.deleteFrom('buyer_mails').where('id', '=', row.id).execute();
        continue;
      }
      const said = { stage: stage.code, deadline: stage.deadline ?? null };
      if (said.stage !== row.stage || said.deadline !== row.deadline) {
        await db.updateTable('buyer_mails').set(said).where('id', '=', row.id).execute();
      }
      const place = { ...firstOf(found.apartment.variants), catalogue };
      const link = authLinks(place, email, origin, locale);
      const isDesigning = account && (await hasPackages(db, account, found));
      const toDashboard = { redirect: '/dashboard' };
      homes.push({
        isSettled,
        apartment: found.apartment,
        stage: stageName(stage),
        deadline: stage.deadline,
        loginUrl: link('login', isDesigning || isSettled ? toDashboard : {}),
        registerUrl: account ? undefined : link('register', isSettled ? toDashboard : {}),
      });
    }

    const [home, ...otherHomes] = homes;
    if (!home) return undefined;
    const facts = { locale, email, name: account?.name, project, today: todayIn(catalogue) };
    return { company, content: buyerMail(kind, company, { ...facts, ...home, otherHomes }) };
  };
}

function stillHolds(
  mail: BuyerMailRow,
  { catalogue, apartment }: FoundApartment,
  { deadline }: ApartmentStage,
): boolean {
  const today = todayIn(catalogue);
  if (!apartment.buyers.includes(mail.email)) return false;
  if (mail.kind === 'invitation') return !isPast(deadline, today);
  if ((deadline ?? null) !== mail.deadline) return false;
  if (mail.kind === 'new-deadline' || !deadline) return true;
  // Otherwise it would arrive together with the reminder that has taken its place.
  const queuedOn = dateIn(catalogue.project.timezone, new Date(mail.at));
  return (
    !isPast(deadline, today) && reminderTurn(deadline, queuedOn) === reminderTurn(deadline, today)
  );
}

async function hasPackages(
  db: Database,
  user: UserRow,
  { apartment }: FoundApartment,
): Promise<boolean> {
  const layoutIds = apartment.variants.map(({ id }) => id);
  const packages = db
    .selectFrom('saved_packages')
    .select('id')
    .where('user_id', '=', user.id)
    .where('apartment_layout_id', 'in', layoutIds);
  return (await packages.executeTakeFirst()) !== undefined;
}
