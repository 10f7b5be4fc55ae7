import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();

function partOf(table: string): Column {
  return (column) => column.notNull().references(`${table}.id`).onDelete('cascade');
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'requests')
    .addColumn('company_id', 'integer', partOf('companies'))
    .addColumn('project_id', 'integer', partOf('projects'))
    .addColumn('apartment_id', 'integer', partOf('apartments'))
    .addColumn('apartment_layout_id', 'integer', partOf('apartment_layouts'))
    .addColumn('buyers', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('waiting_since', 'text')
    .addColumn('updated_at', 'text', required)
    .execute();
  await tableWithId(db, 'request_entries')
    .addColumn('request_id', 'integer', partOf('requests'))
    .addColumn('kind', 'text', required)
    .addColumn('user_id', 'integer', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('author', 'text', required)
    .addColumn('helper', 'text')
    .addColumn('text', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('retry_key', 'text')
    .addColumn('record', 'text')
    .execute();
  await tableWithId(db, 'request_files')
    .addColumn('entry_id', 'integer', partOf('request_entries'))
    .addColumn('name', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('file', 'text', required)
    .execute();
  await tableWithId(db, 'accepted_lines')
    .addColumn('request_id', 'integer', partOf('requests'))
    .addColumn('apartment_id', 'integer', partOf('apartments'))
    .addColumn('apartment_layout_id', 'integer', partOf('apartment_layouts'))
    .addColumn('is_ordered', 'integer', required)
    .addColumn('special_id', 'integer')
    .addColumn('line', 'text', required)
    .execute();

  for (const [table, column] of [
    ['requests', 'project_id'],
    ['requests', 'apartment_id'],
    ['request_entries', 'request_id'],
    ['request_entries', 'user_id'],
    ['request_files', 'entry_id'],
    ['accepted_lines', 'request_id'],
    ['accepted_lines', 'apartment_id'],
  ] as const) {
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
  }
}
