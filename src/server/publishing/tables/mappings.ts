import type { FilledTable } from '../../../domain/catalogue/tables';
import type { Memory } from '../../../workbook/foreign/remembered';
import type { Database } from '../../base/database/open';

/** docs/reference/limits.md states it. */
const MOST_REMEMBERED = 50;

/** The newest first. */
export async function rememberedFor(
  db: Database,
  companyId: number,
  table: FilledTable,
): Promise<Memory[]> {
  const rows = await db
    .selectFrom('table_mappings')
    .select(['id', 'content'])
    .where((row) => row.and({ company_id: companyId, filled_table: table }))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ id, content }) => ({ ...(JSON.parse(content) as Memory), id }));
}

export async function remember(
  db: Database,
  companyId: number,
  table: FilledTable,
  memory: Memory | undefined,
): Promise<void> {
  if (!memory) return;
  const { id = 0, ...content } = memory;
  const key = { company_id: companyId, filled_table: table };
  await db
    .insertInto('table_mappings')
    .values({ ...key, content: JSON.stringify(content) })
    .execute();
  const newest = db
    .selectFrom('table_mappings')
    .select('id')
    .where((row) => row.and(key))
    .where('id', '!=', id)
    .orderBy('id', 'desc')
    .limit(MOST_REMEMBERED);
  await db
    .deleteFrom('table_mappings')
    .where((row) => row.and(key))
    .where('id', 'not in', newest)
    .execute();
}
