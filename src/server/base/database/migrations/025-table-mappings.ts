import type { Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'table_mappings')
    .addColumn('company_id', 'integer', (column) =>
      column.notNull().references('companies.id').onDelete('cascade'),
    )
    .addColumn('filled_table', 'text', (column) => column.notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .execute();
}
