import Big from 'big.js';
import type { Catalogue, Material } from '../../domain/catalogue/catalogue';
import { dateIn } from '../../domain/dates';
import type { Database } from '../../server/base/database/open';
import { DAY } from '../../server/base/instants';
import { loadCatalogue } from '../../server/catalogue/load-catalogue';
import type { StoredCatalogue } from '../../server/catalogue/stored-catalogue';
import { editCatalogue } from '../../server/publishing/edit';
import { rowsOf } from '../../workbook/merging/as-rows';

/** In days from today. B is halfway, A comes next, and C has not begun. */
const DEADLINES = {
  A: { wiring: 40, surfaces: 100, kitchen: 150 },
  B: { wiring: -70, surfaces: -6, kitchen: 45 },
  C: { wiring: 130, surfaces: 190, kitchen: 240 },
};

const PACKING: Record<string, Pick<Material, 'wastePercent' | 'packSize'>> = {
  floor: { wastePercent: '7', packSize: '2.77' },
  skirting: { wastePercent: '10', packSize: '2.4' },
  underlay: { wastePercent: '3', packSize: '15' },
  wall: { wastePercent: '5' },
  splashback: { wastePercent: '15', packSize: '0.5' },
  'wall-tile': { wastePercent: '10', packSize: '1.44' },
  'floor-tile': { wastePercent: '10', packSize: '1.44' },
  switches: { packSize: '10' },
};

/** Of the price, taking turns. */
const COST_SHARES = ['0.74', '0.7', '0.72'];
const APARTMENTS_A_FLOOR = 4;

export function inDays({ project }: Pick<Catalogue, 'project'>, days: number): string {
  return dateIn(project.timezone, new Date(Date.now() + days * DAY));
}

/** What the manager adds once building begins: deadlines, floors, costs and packs. */
export async function setSchedule(
  db: Database,
  projectId: number,
  publicUrl: string | undefined,
): Promise<StoredCatalogue> {
  const today = await loadCatalogue(db, projectId);
  const scheduled: Catalogue = {
    ...today,
    deadlines: Object.entries(DEADLINES).flatMap(([building, stages]) =>
      Object.entries(stages).map(([stage, days]) => ({
        stage,
        building,
        deadline: inDays(today, days),
      })),
    ),
    apartments: today.apartments.map((apartment) => ({
      ...apartment,
      floor: String(Math.ceil(Number(apartment.number) / APARTMENTS_A_FLOOR)),
    })),
    materials: today.materials.map((material) => withCost(today, material)),
  };
  const edit = {
    author: 'home-designer demo',
    publicUrl,
    base: rowsOf(today),
    sent: rowsOf(scheduled),
  };
  await db.transaction().execute((transaction) => editCatalogue(transaction, today, edit));
  return loadCatalogue(db, projectId);
}

function withCost({ groups }: Catalogue, material: Material): Material {
  if (material.onRequest) return material;
  const at = groups.findIndex(({ options }) =>
    options.some((one) => one.material === material.code),
  );
  const price = Big(material.unitPrice).plus(material.installPrice);
  const costPrice = price
    .times(COST_SHARES[at % COST_SHARES.length] ?? 1)
    .round(2)
    .toFixed();
  return { ...material, costPrice, ...PACKING[groups[at]?.code ?? ''] };
}
