import type { Kysely } from 'kysely';
import { tableWithId } from './table-with-id';

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'catalogue_drafts')
    .addColumn('user_id', 'integer', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('project_id', 'integer', (column) =>
      column.references('projects.id').onDelete('cascade'),
    )
    .addColumn('generation', 'integer')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('counter', 'integer', (column) => column.notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .addColumn('secret', 'text', (column) => column.notNull().unique())
    .addUniqueConstraint('catalogue_drafts_one_each', ['user_id', 'project_id'])
    .execute();
}
