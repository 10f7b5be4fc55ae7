import type { Board, BoardApartment, BoardStage, MailOutcome } from '../../../contract/office';
import { firstOf, once } from '../../../domain/by-code';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import { isPast } from '../../../domain/dates';
import { stateOf, type StageState } from '../../../domain/order/apartment-state';
import { presentSale } from '../../../domain/order/revisions';
import { isIn, openStages, stagesOf, type ApartmentStage } from '../../../domain/order/stages';
import { accountsOf } from '../../accounts/accounts-of';
import { inTurns } from '../../base/in-turns';
import { latest, loadMailLog, type BuyerMail } from '../../buyers/mail-log';
import { isNewToOrder, stillOpen } from '../../buyers/open-stages';
import { stagesWithOwnDeadline, todayIn, type FoundApartment } from '../../catalogue/apartments';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { acceptedOfApartments, type Accepted } from '../../orders/accepted-lines';
import { orderOutlines, summaryOf, type OrderOutline } from '../../orders/project-orders';
import { unsettledChanges } from '../../orders/stored-changes';
import { apartmentsToBuild } from '../apartment-lines';
import { hasBuyer } from '../insights/uptake-tally';
import { readDrafts, type Draft } from './drafts';

/** What is read for these is let go before the next are, which spares the collector. */
const APARTMENTS_A_TURN = 60;

/** In the workbook's order, and then the confirmed ones that have left it. */
export async function readBoard(
  context: Pick<ServerContext, 'db' | 'settings'>,
  catalogue: StoredCatalogue,
  onlyIds?: number[],
): Promise<Board> {
  const wanted = onlyIds && new Set(onlyIds);
  const all = (await apartmentsToBuild(context.db, catalogue)).filter(
    ({ id }) => wanted?.has(id) ?? true,
  );
  const board: Board = { today: todayIn(catalogue), apartments: [] };
  for await (const some of inTurns(all, APARTMENTS_A_TURN)) {
    board.apartments.push(...(await readRows(context, catalogue, some, board.today)));
  }
  return board;
}

const currentIdsOf = once(
  ({ apartments }: StoredCatalogue) => new Set(apartments.map(({ id }) => id)),
);

async function readRows(
  { db, settings }: Pick<ServerContext, 'db' | 'settings'>,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
  today: CalendarDate,
): Promise<BoardApartment[]> {
  const { company, project } = catalogue;
  const apartmentIds = apartments.map(({ id }) => id);
  const orders = await orderOutlines(db, { apartmentIds });
  const open = apartments.filter(
    (apartment) => stillOpen({ catalogue, apartment }, orders).length > 0,
  );
  const drafts = await readDrafts(db, catalogue, open, orders);
  const accepted = await acceptedOfApartments(db, open);
  const emails = apartments.flatMap(({ buyers }) => buyers);
  const accounts = await accountsOf(db, company.id, emails);
  const mailsTo = await loadMailLog(db, settings, project.id, apartmentIds);
  const changes = await unsettledChanges(db, { apartmentIds });

  function rowOf(apartment: StoredApartment): BoardApartment {
    const { id } = apartment;
    const outline = orders.get(id);
    const order = outline ? summaryOf(outline) : null;
    const draft = drafts.get(id);
    const stages = stageStates(
      { catalogue, apartment },
      { order: outline, draft, accepted: accepted.get(id), today },
    );
    const next = stages.find(({ state }) => state !== 'agreed');
    const { deadline, has_own_deadline } = next ?? firstOf(stages.slice(-1));
    const overdue = stages.find(({ state }) => state === 'overdue');
    const countOf = (wanted: string): number =>
      changes.get(id)?.filter(({ state }) => state === wanted).length ?? 0;
    const buyers = apartment.buyers.map((email) => {
      const mails = mailsTo(email, id);
      const last = mails.at(-1);
      return {
        email,
        account: accounts.get(email) ?? null,
        invited_at: latest(mails, 'invitation')?.at ?? null,
        reminded_at: latest(mails, 'reminder')?.at ?? null,
        is_new_to_order: isNewToOrder(outline, apartment, email),
        last_mail: last ? mailView(last) : null,
      };
    });
    return {
      floor: apartment.floor ?? null,
      transaction_status: apartment.status,
      is_retired: !currentIdsOf(catalogue).has(id),
      is_sold: hasBuyer(apartment),
      state: stateOf({
        isSold: hasBuyer(apartment),
        isInvited: buyers.some(({ invited_at }) => invited_at !== null),
        isDesigned: draft !== undefined || accepted.has(id),
        isConfirmed: next === undefined,
        deadline: overdue?.deadline ?? undefined,
        today,
      }),
      stages,
      buyers,
      buyer_names: apartment.buyerNames ?? [],
      phones: apartment.phones ?? [],
      deadline,
      has_own_deadline,
      extras_cents: order?.total_cents ?? draft?.totalCents ?? null,
      has_on_request: !order && (draft?.hasOnRequest ?? false),
      order,
      changes: {
        waiting: countOf('waiting'),
        declined: countOf('declined'),
        lapsed: countOf('lapsed'),
      },
      is_ordered_while_reserved: presentSale(outline?.revisions ?? []).some(
        ({ kind, was_reserved }) => was_reserved === 1 && kind !== 'resale',
      ),
      // Last, since Node.js 20 is slow to add keys after a spread.
      ...apartmentView(apartment),
    };
  }
  return apartments.map(rowOf);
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

interface Progress {
  order?: OrderOutline;
  draft?: Draft;
  accepted?: Accepted;
  today: CalendarDate;
}

function stageStates(
  found: FoundApartment,
  { order, draft, accepted, today }: Progress,
): BoardStage[] {
  const revisions = order?.revisions ?? [];
  const stages = stagesOf(found.catalogue, found.apartment);
  const open = openStages(stages, revisions);
  const own = stagesWithOwnDeadline(found);

  function stageState(stage: ApartmentStage): StageState {
    if (!open.includes(stage)) return 'agreed';
    if (isPast(stage.deadline, today)) return 'overdue';
    // Saving a package is a beginning, also if it is the standard.
    const isFirstStep = draft !== undefined && !order && stage === open[0];
    const isOffered = accepted?.lines.some((line) => isIn([stage], line));
    return isFirstStep || isOffered || draft?.begun.includes(stage.code)
      ? 'designing'
      : 'not-begun';
  }

  return stages.map((stage) => {
    const agreement = revisions.find((revision) => openStages([stage], [revision]).length === 0);
    return {
      code: stage.code,
      state: stageState(stage),
      deadline: stage.deadline ?? null,
      has_own_deadline: own.includes(stage.code),
      agreed_on: agreement?.made_on ?? null,
      is_closed_out: agreement?.kind === 'close-out',
    };
  });
}
