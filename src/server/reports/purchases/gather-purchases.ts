import type { ListLine } from '../../../documents/orders/order-list';
import { apartmentLabel } from '../../../domain/catalogue/apartment-label';
import type { Material } from '../../../domain/catalogue/catalogue';
import {
  compareSellers,
  isAmong,
  purchaseRows,
  sumDecimals,
  type Need,
  type Product,
  type PurchaseRow,
  type PurchaseScope,
  type SentProduct,
} from '../../../domain/order/purchases';
import { stageOf } from '../../../domain/order/stages';
import type { Database } from '../../base/database/open';
import { hashOf } from '../../base/hash';
import { materialsEver } from '../../catalogue/materials-ever';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { apartmentsToBuild, homesOf, linesOf, unknownStages } from '../apartment-lines';
import { sentPurchases } from './sent-lists';

export interface Purchases {
  scope: PurchaseScope;
  rows: PurchaseRow[];
  products: SentProduct[];
  /** Of the scope and what it needs, whatever has been sent. */
  digest: string;
  /** All of these stages and buildings. */
  sellers: string[];
  /** Apartments whose open stages are missing from it, since their layout has left the workbook. */
  incomplete: string[];
}

export async function gatherPurchases(
  db: Database,
  catalogue: StoredCatalogue,
  { stages, buildings, sellers }: PurchaseScope,
): Promise<Purchases> {
  const scope = { stages, buildings, sellers };
  const { all, incomplete } = await gatherNeeds(db, catalogue, scope);
  const needs = all.filter(({ seller }) => isAmong(sellers, seller));
  const sent = await sentPurchases(db, catalogue.project.id);
  const products = needs.map(({ apartments, agreed_codes, ...product }) => product);
  // A seller may have nothing left to deliver, and must be told so.
  const everyones = purchaseRows(all, { ...scope, sellers: [] }, sent);
  return {
    ...{ scope, products, incomplete, digest: hashOf(JSON.stringify([scope, needs])) },
    rows: sellers.length === 0 ? everyones : purchaseRows(needs, scope, sent),
    sellers: [...new Set(everyones.map(({ seller }) => seller))].sort(compareSellers),
  };
}

async function gatherNeeds(
  db: Database,
  catalogue: StoredCatalogue,
  { stages, buildings }: PurchaseScope,
): Promise<{ all: Need[]; incomplete: string[] }> {
  const materials = await materialsEver(db, catalogue.project.id);
  const offered = new Set(catalogue.materials.map(({ code }) => code));
  const incomplete: string[] = [];
  const apartments = await apartmentsToBuild(db, catalogue);
  const wanted = apartments.filter(({ building }) => isAmong(buildings, building));
  const needs = new Map<string, Need>();
  for await (const home of homesOf(db, catalogue, wanted)) {
    if (unknownStages(catalogue, home).some((stage) => isAmong(stages, stage)))
      incomplete.push(apartmentLabel(home.apartment));
    for (const line of linesOf(home)) {
      const stage = stageOf(catalogue, line);
      if (Number(line.quantity) === 0 || !isAmong(stages, stage)) continue;
      const product = productOf(line, home.apartment, materials.get(line.material));
      product.is_retired ||= !line.special && !offered.has(line.material);
      const need = needs.get(product.key) ?? {
        ...{ ...product, parts: [], agreed_codes: [], apartments: [] },
      };
      needs.set(product.key, need);
      addLine(need, line, home.apartment, stage);
    }
  }
  return { all: [...needs.values()], incomplete };
}

/** It is bought today, so the workbook says from whom and under which code. */
function productOf(line: ListLine, apartment: StoredApartment, material?: Material): Product {
  const today = !line.special && material?.unit === line.unit ? material : undefined;
  const { name, finishing, seller, manufacturer, productCode, unit } = today ?? line;
  // Two special solutions are never the same thing, whatever they are called.
  const which = line.special ? [apartment.id, line.special.id] : [];
  return {
    key: JSON.stringify([seller ?? '', line.material, unit, ...which]),
    ...{ seller: seller ?? '', material: line.material, name, finishing, unit },
    manufacturer: manufacturer ?? '',
    product_code: productCode ?? '',
    waste_percent: today?.wastePercent ?? '0',
    pack_size: today?.packSize ?? null,
    is_retired: !today && !line.special,
    special: line.special && { room: line.roomName, description: line.description },
  };
}

/** An apartment's lines come together, and nearly always a building's do too. */
function addLine(need: Need, line: ListLine, apartment: StoredApartment, stage: string): void {
  const { building, number } = apartment;
  let share = need.apartments.at(-1);
  if (share?.building !== building || share.number !== number) {
    need.apartments.push((share = { building, number, agreed: '0', provisional: '0' }));
  }
  const side = line.status === 'confirmed' ? 'agreed' : 'provisional';
  share[side] = sumDecimals([share[side], line.quantity]);

  let part = need.parts.findLast((one) => one.stage === stage && one.building === building);
  if (!part) need.parts.push((part = { stage, building, quantity: '0' }));
  part.quantity = sumDecimals([part.quantity, line.quantity]);

  const code = line.productCode;
  if (code && code !== need.product_code && !need.agreed_codes.includes(code)) {
    need.agreed_codes.push(code);
  }
}
