import type { Standing } from '../../contract/saved-packages';
import { isPast } from '../../domain/dates';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import { lastAgreement } from '../../domain/order/revisions';
import { openStages, stagesOf } from '../../domain/order/stages';
import { obstacleOf } from '../../domain/order/standing';
import { accountsOf } from '../accounts/accounts-of';
import { isStaffAlone, verifiedEmail, type Acting } from '../accounts/acting';
import { todayIn } from '../catalogue/apartments';
import type { Placement } from '../catalogue/placements';
import type { StoredApartment } from '../catalogue/stored-catalogue';
import { orderOutlines } from './project-orders';

/** Staff confirm only for a selected user, so on their own they are nobody's buyer. */
export function isBuyerOf(acting: Acting, { buyers }: StoredApartment): boolean {
  const email = verifiedEmail(acting.user);
  return email !== undefined && buyers.includes(email) && !isStaffAlone(acting);
}

/** Those who may know of an apartment's stages and offers: its buyers, and staff on their own. */
export function isInsider(acting: Acting, apartment: StoredApartment): boolean {
  return isStaffAlone(acting) || isBuyerOf(acting, apartment);
}

/** Staff see every order, and a buyer the one of their own sale. */
export function maySeeOrder(
  acting: Acting,
  apartment: StoredApartment,
  { buyerEmails }: { buyerEmails: string[] },
): boolean {
  if (isStaffAlone(acting)) return true;
  return buyersOfOrder(buyerEmails, apartment.buyers).includes(verifiedEmail(acting.user) ?? '');
}

/** Those of the apartment's buyers whose order it is. */
export function answeringBuyers(
  { buyers }: StoredApartment,
  { buyerEmails }: { buyerEmails: string[] },
): string[] {
  return buyersOfOrder(buyerEmails, buyers).filter((email) => buyers.includes(email));
}

/** Whether the acting user can confirm in each of these placements. It reads no record. */
export async function loadStandings(
  acting: Acting,
  placements: Placement[],
): Promise<(placement: Placement) => Standing> {
  const isOnOwn = isStaffAlone(acting);
  const apartmentIds = placements
    .filter(({ apartment }) => isInsider(acting, apartment))
    .map(({ apartment }) => apartment.id);
  const emails = isOnOwn ? placements.flatMap(({ apartment }) => apartment.buyers) : [];
  const accounts = await accountsOf(acting.db, acting.actor.company_id, emails);
  // Once a buyer has an account, staff confirm from that buyer's dashboard.
  const isOnPaper = ({ buyers, buyerNames, status }: StoredApartment): boolean =>
    (buyers.length > 0 || buyerNames !== undefined || status !== 'available') &&
    !buyers.some((email) => accounts.has(email));
  const outlines = await orderOutlines(acting.db, { apartmentIds: [...new Set(apartmentIds)] });

  return ({ id, catalogue, apartment, layout }) => {
    const isBuyer = isBuyerOf(acting, apartment);
    const [order, today] = [outlines.get(apartment.id), todayIn(catalogue)];
    const stages = stagesOf(catalogue, apartment);
    const open = openStages(stages, order?.revisions ?? []);
    const next =
      open.find(({ deadline }) => !isPast(deadline, today)) ?? open.at(-1) ?? stages.at(-1);
    const isClosed =
      order && (order.apartmentLayoutId !== id || !maySeeOrder(acting, apartment, order));
    const isConfirmed = open.length === 0 || isClosed === true;
    const obstacle = obstacleOf({
      isBuyer,
      isHelped: acting.isHelped,
      isConfirmed,
      deadline: next?.deadline,
      today,
    });
    return {
      can_confirm: obstacle === undefined && layout !== undefined,
      obstacle: obstacle ?? null,
      from_paper: isOnOwn && !isConfirmed && layout !== undefined && isOnPaper(apartment),
      stages: (isInsider(acting, apartment) ? stages : []).map((stage) => ({
        ...stage,
        deadline: stage.deadline ?? null,
        is_open: open.includes(stage),
        is_overdue: open.includes(stage) && isPast(stage.deadline, today),
      })),
      deadline: isBuyer ? (next?.deadline ?? null) : null,
      is_overdue: isBuyer && isPast(next?.deadline, today),
      confirmed_on: isBuyer && order && open.length === 0 ? lastAgreement(order).made_on : null,
    };
  };
}

export async function standingIn(acting: Acting, placement: Placement): Promise<Standing> {
  return (await loadStandings(acting, [placement]))(placement);
}
