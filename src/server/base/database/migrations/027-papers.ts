import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const ownedBy =
  (table: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'sent_purchases')
    .addColumn('project_id', 'integer', ownedBy('projects'))
    .addColumn('scope', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('sent_at', 'text', required)
    .addColumn('sent_by', 'text', required)
    .addColumn('products', 'text', required)
    .addColumn('list', 'text', required)
    .execute();

  await db.schema
    .createTable('room_cards')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('apartment_id', 'integer', ownedBy('apartments'))
    .addColumn('stage', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('revision', 'integer')
    .addColumn('revised_on', 'text')
    .addUniqueConstraint('room_cards_content', ['apartment_id', 'stage', 'digest'])
    .execute();

  await tableWithId(db, 'card_runs')
    .addColumn('project_id', 'integer', ownedBy('projects'))
    .addColumn('request', 'text', required)
    .addColumn('done', 'integer', required)
    .addColumn('total', 'integer', required)
    .addColumn('file', 'text')
    .addColumn('changed_at', 'text', required)
    .execute();

  await db.schema
    .createTable('invoice_marks')
    .addColumn('order_id', 'integer', ownedBy('orders'))
    .addColumn('revision', 'integer', required)
    .addColumn('is_credit', 'integer', required)
    .addColumn('project_id', 'integer', ownedBy('projects'))
    .addColumn('buyers', 'text', required)
    .addColumn('invoice_number', 'text', required)
    .addColumn('invoiced_on', 'text', required)
    .addColumn('paid_on', 'text')
    .addPrimaryKeyConstraint('invoice_marks_row', ['order_id', 'revision', 'is_credit'])
    .execute();
}
