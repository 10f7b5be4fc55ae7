import type { Insights } from '../../../contract/papers';
import { groupBy } from '../../../domain/by-code';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import { dateIn, daysBetween } from '../../../domain/dates';
import { presentSale } from '../../../domain/order/revisions';
import type { Database } from '../../base/database/open';
import { mapInTurns } from '../../base/in-turns';
import { DAY } from '../../base/instants';
import { loadMailLog } from '../../buyers/mail-log';
import { todayIn } from '../../catalogue/apartments';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { orderOutlines } from '../../orders/project-orders';
import { hasBuyer } from './uptake-tally';

const MOST_POINTS = 30;

/** When each apartment's present buyers were first invited, first saved a design, and first agreed. */
export async function readProgress(
  { db, settings }: Pick<ServerContext, 'db' | 'settings'>,
  catalogue: StoredCatalogue,
): Promise<Pick<Insights, 'progress' | 'sold'>> {
  const { project } = catalogue;
  const mailsTo = await loadMailLog(db, settings, project.id);
  const orders = await orderOutlines(db, { projectId: project.id });
  const saves = await savesByApartment(db, project.id);
  function firstDay(instants: string[]): CalendarDate | undefined {
    const [first] = instants.sort();
    return first && dateIn(project.timezone, new Date(first));
  }

  const sold = await mapInTurns(catalogue.apartments.filter(hasBuyer), ({ id, buyers }) => {
    const mails = buyers.flatMap((email) => mailsTo(email, id));
    const invitations = mails.filter(({ kind, counts }) => counts && kind === 'invitation');
    const own = saves.get(id)?.filter(({ email }) => buyers.includes(email ?? '')) ?? [];
    const sale = presentSale(orders.get(id)?.revisions ?? []);
    return {
      invited: firstDay(invitations.map(({ at }) => at)),
      designing: firstDay(own.map(({ created_at }) => created_at)),
      agreed: sale.find(({ kind }) => kind !== 'resale')?.made_on,
    };
  });

  const [start] = sold.flatMap((days) => Object.values(days).flatMap((day) => day ?? [])).sort();
  const progress = (start ? datesUpTo(todayIn(catalogue), start) : []).map((date) => {
    const count = (step: keyof (typeof sold)[number]): number =>
      sold.filter((days) => days[step] !== undefined && days[step] <= date).length;
    return {
      date,
      invited: count('invited'),
      designing: count('designing'),
      agreed: count('agreed'),
    };
  });
  return { progress, sold: sold.length };
}

/** Days or whole weeks apart, from before the start. */
function datesUpTo(today: CalendarDate, start: CalendarDate): CalendarDate[] {
  const days = Math.max(daysBetween(start, today), 0) + 1;
  const step = days <= MOST_POINTS ? 1 : 7 * Math.ceil(days / 7 / MOST_POINTS);
  const steps = Math.ceil(days / step);
  return Array.from({ length: steps + 1 }, (_, at) =>
    new Date(Date.parse(today) - (steps - at) * step * DAY).toISOString().slice(0, 10),
  );
}

async function savesByApartment(
  db: Database,
  projectId: number,
): Promise<Map<number, { email: string | null; created_at: string }[]>> {
  const saves = await db
    .selectFrom('saved_packages')
    .innerJoin('apartment_layouts', 'apartment_layouts.id', 'apartment_layout_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['apartment_id', 'email', 'saved_packages.created_at'])
    .where('project_id', '=', projectId)
    .where('email_verified_at', 'is not', null)
    .execute();
  return groupBy(saves, ({ apartment_id }) => apartment_id);
}
