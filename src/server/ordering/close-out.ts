import type { Closing } from '../../contract/closing-endpoints';
import { firstOf } from '../../domain/by-code';
import { isPast } from '../../domain/dates';
import { startDesign } from '../../domain/design/choose';
import { whyUnorderable } from '../../domain/design/lines';
import { forbiddenBy } from '../../domain/order/agreed';
import { amountOf } from '../../domain/order/revisions';
import { linesToSet, stagesUpTo } from '../../domain/order/stages';
import { changeAccounts } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { inTurns } from '../base/in-turns';
import { todayIn } from '../catalogue/apartments';
import { generationOf } from '../catalogue/generation';
import { priceListOf } from '../catalogue/price-lists';
import type { StoredApartment, StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import {
  acceptedIn,
  acceptedOf,
  acceptedOfApartments,
  type Accepted,
} from '../orders/accepted-lines';
import { addRevision } from '../orders/add-revision';
import { agreedPriceList, openStagesIn } from '../orders/agreed-prices';
import { orderOfApartment, ordersOfApartments, type StoredOrder } from '../orders/stored-order';
import { linesWithAgreed, sheetAround } from '../packages/build-sheet';
import { standardPackage } from '../packages/find-package';
import { latestDraftIds } from '../packages/latest-drafts';

type Actor = { id?: number; name: string };

interface Proposed extends Pick<Closing, 'outcome' | 'stages' | 'amount_cents'> {
  make?: (transaction: Database, actor: Actor) => Promise<StoredOrder>;
}

/** The stage's code, which by default is the last one's. */
export function checkedStage({ stages }: StoredCatalogue, code: string | undefined): string {
  const codes = stages?.map((stage) => stage.code) ?? [''];
  if (code !== undefined && !codes.includes(code)) {
    throw new ApiError('invalid-request', `stage: ${codes.join(', ')}`);
  }
  return code ?? firstOf(codes.slice(-1));
}

function propose(
  catalogue: StoredCatalogue,
  apartment: StoredApartment,
  { order, accepted }: { order?: StoredOrder; accepted?: Accepted },
  stage: string,
): Proposed {
  const open = openStagesIn({ catalogue, apartment }, order);
  const due = stagesUpTo(open, stage);
  const stages = due.map(({ code, name }) => ({ code, name }));
  const skipped = (outcome: Closing['outcome']): Proposed => ({ outcome, stages, amount_cents: 0 });
  if (due.length === 0) return skipped('agreed');
  if (!due.every(({ deadline }) => isPast(deadline, todayIn(catalogue))))
    return skipped('not-overdue');
  // The variant that the order has fixed may have left the workbook.
  const fixed = (order ?? accepted)?.apartmentLayoutId;
  const variant = apartment.variants.find(({ id }) => id === (fixed ?? id));
  if (!variant) return skipped('unpriced');

  const place = { ...variant, catalogue, apartment };
  const standard = standardPackage(catalogue);
  const [agreed, offered] = [order?.sheet.lines ?? [], acceptedIn(accepted, variant.id)];
  const design = startDesign(agreedPriceList(place, order, offered), standard.code);
  const all = linesWithAgreed({
    apartmentLayout: place,
    design,
    order,
    accepted: offered,
    specials: [],
  });
  const amendment = {
    lines: linesToSet(all, agreed, open.slice(due.length)),
    replaced: [],
    feeCents: 0,
  };
  if (whyUnorderable(amendment.lines)) return skipped('unpriced');
  const among = { held: [...agreed, ...offered], accepted: offered };
  if (forbiddenBy(priceListOf(place), amendment.lines, among)) return skipped('offer-conflict');

  async function make(transaction: Database, helper: Actor): Promise<StoredOrder> {
    const lines = [...agreed, ...amendment.lines];
    const sheet = await sheetAround(transaction, place, {
      design,
      lines,
      packageName: standard.name,
      order,
    });
    const isFinal = due.length === open.length;
    return addRevision(transaction, place, order, {
      ...amendment,
      kind: 'close-out',
      sheet,
      stages,
      isFinal,
      helper,
    });
  }
  return { outcome: 'due', stages, amount_cents: amountOf(amendment), make };
}

/** It changes nothing. */
export async function previewCloseOut(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
  stage: string,
): Promise<Closing[]> {
  const drafts = await latestDraftIds(db, apartments);
  const accepted = await acceptedOfApartments(db, apartments);
  const closings: Closing[] = [];
  for await (const turn of inTurns(apartments)) {
    const orders = await ordersOfApartments(
      db,
      turn.map(({ id }) => id),
    );
    for (const apartment of turn) {
      const { id, building, number, buyers } = apartment;
      const { make, ...proposed } = propose(
        catalogue,
        apartment,
        { order: orders.get(id), accepted: accepted.get(id) },
        stage,
      );
      closings.push({
        id,
        building,
        number,
        ...proposed,
        has_draft: drafts.has(id),
        has_buyers: buyers.length > 0,
      });
    }
  }
  return closings;
}

/**
 * Closes those that are due, each in a transaction of its own, so that buyers need not wait for a
 * whole building. Each is looked at again in its turn, and so a second run finishes a first.
 */
export async function closeOut(
  { db, catalogues }: CatalogueContext,
  { company, project }: StoredCatalogue,
  previewed: Closing[],
  { stage, actor }: { stage: string; actor: Actor },
): Promise<Closing[]> {
  async function close(closing: Closing): Promise<Closing['outcome']> {
    const catalogue = await catalogues.one({ project: String(project.id) });
    const outcome = await changeAccounts(db, company.id, async (transaction) => {
      if ((await generationOf(transaction, company.id)) !== catalogue.generation) return undefined;
      const apartment = catalogue.apartments.find(({ id }) => id === closing.id);
      if (!apartment) return 'changed';
      const held = {
        order: await orderOfApartment(transaction, apartment.id),
        accepted: await acceptedOf(transaction, apartment),
      };
      const proposed = propose(catalogue, apartment, held, stage);
      if (!proposed.make) return proposed.outcome;
      if (proposed.amount_cents !== closing.amount_cents) return 'changed';

      const order = await proposed.make(transaction, actor);
      await recordEvent(transaction, {
        ...{ companyId: company.id, projectId: project.id, apartmentId: apartment.id },
        actor: { id: actor.id ?? null, name: actor.name },
        action: 'close-out',
        details: { order_id: order.id, total_cents: proposed.amount_cents },
      });
      return 'closed';
    });
    return outcome ?? close(closing);
  }

  const closings = [];
  for (const closing of previewed) {
    closings.push(
      closing.outcome === 'due' ? { ...closing, outcome: await close(closing) } : closing,
    );
  }
  return closings;
}
