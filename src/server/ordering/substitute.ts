import type { Substitution } from '../../contract/changes';
import type { BodyOf } from '../../contract/endpoints';
import { byCode } from '../../domain/by-code';
import { successorsOf } from '../../domain/catalogue/successors';
import { oneLine } from '../../domain/language';
import type { SheetLine } from '../../domain/order/order';
import { presentSale } from '../../domain/order/revisions';
import { actFor, changePackages, type Acting } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { findPlacement, requireLayout, type Placement } from '../catalogue/placements';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { orderHeads, validByApartment, withRevisions } from '../orders/project-orders';
import { answeringBuyers } from '../orders/standings';
import { unsettledChanges, type ChangeHead } from '../orders/stored-changes';
import { orderOfApartment, type StoredOrder } from '../orders/stored-order';
import { recipeKey, swatchRecipe } from '../pictures/recipes';
import { agreeChange } from './draw-up-change';
import { changeRecord, recordChange, roomNamesIn, sendChange } from './send-change';

type Step = Substitution['apartments'][number]['step'];

export function answerSubstitutions(answer: Answer, context: CatalogueContext): void {
  const { catalogues } = context;

  answer('substitutions', async ({ caller, params }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    return { data: await listSubstitutions(await actFor(context, caller), catalogue) };
  });

  answer('substitute', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    if (!oneLine(body.reason)) throw new ApiError('reason-missing');
    const successor = successorIn(catalogue, body);
    const listed = await listSubstitutions(await actFor(context, caller), catalogue);
    const holders = listed.find(({ material }) => material.code === body.material)?.apartments;
    const previewed = body.apartment_ids && new Set(body.apartment_ids);

    const done = { sent: 0, agreed: 0 };
    // A turn for each, so that buyers can save meanwhile, and a run that was cut short can go on.
    for (const { id } of holders?.filter(({ id }) => previewed?.has(id) ?? true) ?? []) {
      const outcome = await changePackages(context, caller, null, (acting) =>
        substitute(acting, id, { ...body, successor }),
      );
      if (outcome) done[outcome]++;
    }
    return { data: done };
  });
}

function successorIn(catalogue: StoredCatalogue, body: BodyOf<'substitute'>): string {
  const successor = successorsOf(catalogue).get(body.material);
  if (successor === undefined) throw new ApiError('not-replaced', body.material);
  if ((body.successor ?? successor) !== successor) throw new ApiError('changed-meanwhile');
  return successor;
}

function linesHolding({ sheet }: StoredOrder, material: string): SheetLine[] {
  return sheet.lines.filter((line) => line.material === material && line.count > 0);
}

function keyOf(catalogue: StoredCatalogue, material: string): string {
  return JSON.stringify([material, successorsOf(catalogue).get(material)]);
}

/** A buyer on paper may be in no list. A resale leaves the workbook's `sold` as it was. */
function hasSomeoneToAsk(
  { buyers, buyerNames = [], status }: Placement['apartment'],
  { revisions }: StoredOrder,
): boolean {
  const kinds = presentSale(revisions).map(({ kind }) => kind);
  const isSold = kinds.includes('confirmation') || (status === 'sold' && kinds[0] !== 'resale');
  return isSold || buyers.length + buyerNames.length > 0;
}

function stepFor(
  { catalogue, apartment, layout }: Placement,
  order: StoredOrder,
  material: string,
  unsettled: ChangeHead[] = [],
): Step {
  const same = unsettled.filter(({ substitution }) => substitution === keyOf(catalogue, material));
  if (same.some(({ state }) => state === 'waiting')) return 'waiting';
  if (same.some(({ state, hasLapsed }) => state === 'declined' && !hasLapsed)) return 'declined';
  if (!layout) return 'retired';
  if (!hasSomeoneToAsk(apartment, order)) return 'agree';
  return answeringBuyers(apartment, order).length > 0 ? 'send' : 'send-unmailed';
}

async function listSubstitutions(
  acting: Acting,
  catalogue: StoredCatalogue,
): Promise<Substitution[]> {
  const { db } = acting;
  const { project, materials, apartments } = catalogue;
  const named = (code: string): Substitution['material'] => ({
    code,
    name: byCode(materials, code).name,
  });
  const listed = [...successorsOf(catalogue)].map(([material, successor]): Substitution => ({
    material: named(material),
    successor: named(successor),
    apartments: [],
  }));
  if (listed.length === 0) return [];

  const unsettled = await unsettledChanges(db, { projectId: project.id });
  const valid = validByApartment(await orderHeads(db, project.id));
  const inOrder = apartments.flatMap(({ id }) => valid.get(id) ?? []);
  for await (const [, order] of withRevisions(db, inOrder)) {
    for (const { material, apartments: holders } of listed) {
      const rooms = new Set(linesHolding(order, material.code).map(({ room }) => room));
      if (rooms.size === 0) continue;
      const placement = await findPlacement(acting, order.apartmentLayoutId);
      const { id, building, number } = placement.apartment;
      const names = roomNamesIn(placement, order);
      holders.push({
        ...{ id, building, number },
        rooms: [...rooms].map((room) => names[room] ?? {}),
        step: stepFor(placement, order, material.code, unsettled.get(id)),
      });
    }
  }
  return listed.filter((one) => one.apartments.length > 0);
}

async function substitute(
  acting: Acting,
  apartmentId: number,
  body: BodyOf<'substitute'>,
): Promise<'sent' | 'agreed' | undefined> {
  const { db, actor } = acting;
  if (actor.role !== 'admin') throw new ApiError('admin-only');
  const order = await orderOfApartment(db, apartmentId);
  const replaced = order ? linesHolding(order, body.material) : [];
  if (!order || replaced.length === 0) return undefined;
  const placement = await findPlacement(acting, order.apartmentLayoutId);
  const { catalogue } = placement;
  const successor = successorIn(catalogue, body);
  const unsettled = await unsettledChanges(db, { apartmentIds: [apartmentId] });
  const step = stepFor(placement, order, body.material, unsettled.get(apartmentId));
  if (step === 'waiting' || step === 'declined' || step === 'retired') return undefined;

  const place = { ...placement, ...requireLayout(placement) };
  const lines = replaced.map((line) => withSuccessor(catalogue, line, successor));
  const amendment = { lines, replaced, feeCents: 0 };
  const record = changeRecord(acting, { place, order }, amendment, body.reason);
  if (step === 'agree') {
    await agreeChange(db, place, order, record, { helper: actor });
    await recordChange(acting, place, 'change-order', { orderId: order.id, record });
    return 'agreed';
  }
  const substitution = keyOf(catalogue, body.material);
  await sendChange(acting, { place, order }, record, { substitution });
  return 'sent';
}

/** Only the product is another. All that the line was priced from stays, also for a recount. */
function withSuccessor({ materials }: StoredCatalogue, old: SheetLine, code: string): SheetLine {
  const successor = byCode(materials, code);
  const { name, description, finishing, costPrice } = successor;
  const swatch = swatchRecipe(successor);
  const { ownIncluded, replaces } = old;
  return {
    ...{ ...old, material: code, name, description, finishing, costPrice },
    manufacturer: successor.manufacturer ?? null,
    productCode: successor.productCode ?? null,
    seller: successor.seller ?? null,
    color: successor.color ?? null,
    swatch: swatch ? recipeKey(swatch) : null,
    replaces: replaces?.material === code ? null : replaces,
    ownIncluded:
      ownIncluded?.material === old.material
        ? { ...ownIncluded, material: code, name }
        : ownIncluded,
  };
}
