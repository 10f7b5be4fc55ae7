import { sql, type Kysely } from 'kysely';

/** A revision of 0.1.0 agreed everything, under the package that was confirmed as it. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const revisions = db.schema.alterTable('order_revisions');
  await revisions
    .addColumn('stages', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  await revisions
    .addColumn('is_final', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  await revisions
    .addColumn('was_reserved', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await revisions.addColumn('package', 'text').execute();
  await revisions.addColumn('request', 'text').execute();
  await sql`
    update order_revisions set package = (
      select min(package) from saved_packages where saved_packages.order_id = order_revisions.order_id
    )`.execute(db);
}
