import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'leads')
    .addColumn('company_id', 'integer', (column) => column.notNull().references('companies.id'))
    .addColumn('project_id', 'integer', (column) => column.notNull().references('projects.id'))
    .addColumn('apartment_id', 'integer', required)
    .addColumn('apartment_layout_id', 'integer', (column) =>
      column.notNull().references('apartment_layouts.id').onDelete('cascade'),
    )
    .addColumn('user_id', 'integer', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text')
    .addColumn('locale', 'text', required)
    .addColumn('is_subscribed', 'integer', required)
    .addColumn('package_name', 'text', required)
    .addColumn('design', 'text', required)
    .addColumn('total_cents', 'bigint', required)
    .addColumn('has_on_request', 'integer', required)
    .addColumn('created_at', 'text', required)
    .addColumn('saved_at', 'text', required)
    .addColumn('handled_at', 'text')
    .addColumn('handled_by', 'text')
    .execute();
  for (const column of ['project_id', 'apartment_layout_id', 'user_id']) {
    await db.schema.createIndex(`leads_${column}`).on('leads').column(column).execute();
  }
}
