import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'order_changes')
    .addColumn('order_id', 'integer', (column) => column.notNull().references('orders.id'))
    .addColumn('follows', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('substitution', 'text')
    .addColumn('request', 'text')
    .addColumn('watched', 'text', required)
    .addColumn('record', 'text', required)
    .execute();
  await db.schema
    .createIndex('order_changes_order_id')
    .on('order_changes')
    .column('order_id')
    .execute();
  // Earlier revisions need none, since no change that waits is older than they are.
  await db.schema
    .alterTable('order_revisions')
    .addColumn('slots', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
}
