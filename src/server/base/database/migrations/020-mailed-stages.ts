import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('buyer_mails')
    .addColumn('stage', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}
