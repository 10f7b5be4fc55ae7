import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import { wholeChoice, type SlotOption } from '../../domain/design/design';
import type { Text } from '../../domain/language';
import { readSnapshot, type Database } from '../base/database/open';
import type { Tables } from '../base/database/tables';
import { mapInTurns } from '../base/in-turns';
import { loadOrders, type StoredOrder } from '../orders/stored-order';
import type { StoredPackage, StoredSpecial } from './stored-package';

export type PackageFilter = (
  row: ExpressionBuilder<Tables, 'saved_packages'>,
) => Expression<SqlBool>;

export function withId(id: number): PackageFilter {
  return (row) => row('id', '=', id);
}

/** Oldest first, in five queries however many there are. It checks nobody's rights. */
export async function loadPackages(db: Database, filter: PackageFilter): Promise<StoredPackage[]> {
  const { rows, specials, orders } = await readRows(db, filter);
  return mapInTurns(rows, (row) => ({
    id: row.id,
    userId: row.user_id,
    madeBy: row.made_by,
    apartmentLayoutId: row.apartment_layout_id,
    name: row.name,
    saveCount: row.save_count,
    savedAt: row.updated_at,
    lastRequest: row.last_request,
    design: {
      package: row.package,
      choices: (JSON.parse(row.choices) as SlotOption[]).map(wholeChoice),
    },
    specials: specials.get(row.id) ?? [],
    order: orders.get(row.order_id ?? 0),
  }));
}

interface PackageRows {
  rows: Selectable<Tables['saved_packages']>[];
  specials: Map<number, StoredSpecial[]>;
  orders: Map<number | null, StoredOrder>;
}

async function readRows(db: Database, filter: PackageFilter): Promise<PackageRows> {
  if (!db.isTransaction) return readSnapshot(db, (snapshot) => readRows(snapshot, filter));

  const packages = db.selectFrom('saved_packages').where(filter);
  const rows = await packages.selectAll().orderBy('id').execute();
  if (rows.length === 0) return { rows, specials: new Map(), orders: new Map() };
  const specials = await loadSpecials(db, filter);
  const orderIds = rows.flatMap(({ order_id }) => order_id ?? []);
  const orders = await loadOrders(db, orderIds);
  return { rows, specials, orders: new Map(orders.map((order) => [order.id, order])) };
}

/** For a package that this transaction has just written. */
export async function reloadPackage(db: Database, id: number): Promise<StoredPackage> {
  const [saved] = await loadPackages(db, withId(id));
  if (!saved) throw new Error(`Package ${id} is gone`);
  return saved;
}

async function loadSpecials(
  db: Database,
  filter: PackageFilter,
): Promise<Map<number, StoredSpecial[]>> {
  const specials = db
    .selectFrom('special_solutions')
    .where('package_id', 'in', db.selectFrom('saved_packages').select('id').where(filter));
  const files = await db
    .selectFrom('special_files')
    .selectAll()
    .where('special_id', 'in', specials.select('id'))
    .orderBy('id')
    .execute();

  const byPackage = new Map<number, StoredSpecial[]>();
  for (const row of await specials.selectAll().orderBy('id').execute()) {
    const special: StoredSpecial = {
      id: row.id,
      room: row.room,
      group: row.group,
      isChosen: row.is_chosen === 1,
      label: JSON.parse(row.label) as Text,
      description: JSON.parse(row.description) as Text,
      unitPrice: row.unit_price,
      installPrice: row.install_price,
      files: files.flatMap(({ special_id, ...file }) => (special_id === row.id ? file : [])),
    };
    byPackage.set(row.package_id, [...(byPackage.get(row.package_id) ?? []), special]);
  }
  return byPackage;
}
