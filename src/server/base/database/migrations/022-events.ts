import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();

function goesWith(table: string): Column {
  return (column) => column.references(`${table}.id`).onDelete('cascade');
}

function partOf(table: string): Column {
  return (column) => goesWith(table)(column.notNull());
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'events')
    .addColumn('company_id', 'integer', partOf('companies'))
    .addColumn('type', 'text', required)
    .addColumn('data', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
  await db.schema
    .createTable('notice_choices')
    .addColumn('user_id', 'integer', partOf('users'))
    .addColumn('topic', 'text', required)
    .addColumn('pace', 'text', required)
    .addPrimaryKeyConstraint('notice_choices_key', ['user_id', 'topic'])
    .execute();
  await db.schema
    .createTable('notices')
    .addColumn('event_id', 'integer', partOf('events'))
    .addColumn('user_id', 'integer', goesWith('users'))
    .addColumn('mail_id', 'integer', goesWith('mails'))
    .execute();
  await tableWithId(db, 'webhooks')
    .addColumn('company_id', 'integer', partOf('companies'))
    .addColumn('url', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('events', 'text')
    .addColumn('created_at', 'text', required)
    .execute();
  await tableWithId(db, 'webhook_deliveries')
    .addColumn('webhook_id', 'integer', partOf('webhooks'))
    .addColumn('event_id', 'integer', partOf('events'))
    .addColumn('message_id', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('tried_at', 'text')
    .addColumn('status', 'integer')
    .addColumn('problem', 'text')
    .addColumn('reason', 'text')
    .execute();
  await tableWithId(db, 'api_keys')
    .addColumn('company_id', 'integer', partOf('companies'))
    .addColumn('name', 'text', required)
    .addColumn('key_hash', 'text', (column) => column.notNull().unique())
    .addColumn('ending', 'text', required)
    .addColumn('created_by', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('used_at', 'text')
    .execute();

  for (const [table, column] of [
    ['notices', 'event_id'],
    ['notices', 'user_id'],
    ['notices', 'mail_id'],
    ['webhook_deliveries', 'webhook_id'],
    ['webhook_deliveries', 'event_id'],
  ] as const) {
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
  }
}
