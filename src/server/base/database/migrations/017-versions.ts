import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { shownEmail } from '../../../../domain/email-spelling';
import { tableWithId } from './table-with-id';

type Row = Record<string, string | number | null>;
type Rows = Kysely<Record<string, Row>>;

/** What the office of 0.1.0 could edit of an apartment. */
interface Editable {
  buyers: string[];
  deadline?: string;
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Each project's last import becomes its version 1, and the office's edits since its version 2. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  const rows = db as Rows;
  const projects = rows
    .selectFrom('projects')
    .innerJoin('companies', 'companies.id', 'company_id')
    .leftJoin('project_paths', 'project_id', 'projects.id')
    .select(['projects.id', 'company_id', 'generation', 'projects.details', 'paths']);
  for (const project of await projects.execute()) await addVersions(rows, project);
  await rows
    .updateTable('companies')
    .set((row) => ({ generation: row('generation', '+', 1) }))
    .execute();

  // A preview that is still open has no base to be merged from. Its sender has the file.
  const expired = { expires_at: new Date(0).toISOString() };
  await rows.updateTable('workbook_uploads').set(expired).execute();
  for (const table of ['apartment_edits', 'project_paths']) {
    await db.schema.dropTable(table).execute();
  }
}

async function createTables(db: Kysely<unknown>): Promise<void> {
  await tableWithId(db, 'catalogue_versions')
    .addColumn('company_id', 'integer', (column) => column.notNull().references('companies.id'))
    .addColumn('project_id', 'integer', (column) => column.references('projects.id'))
    .addColumn('number', 'integer', required)
    .addColumn('generation', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('author', 'text')
    .addColumn('summary', 'text', required)
    .addColumn('renames', 'text', required)
    .addColumn('company_undo', 'text')
    .addColumn('company_redo', 'text')
    .addColumn('undo', 'text', required)
    .addColumn('imports', 'text')
    .addUniqueConstraint('catalogue_versions_number', ['project_id', 'number'])
    .execute();
  await db.schema
    .createIndex('catalogue_versions_generation')
    .on('catalogue_versions')
    .columns(['company_id', 'generation'])
    .execute();
  await tableWithId(db, 'workbook_bases')
    .addColumn('project_id', 'integer', (column) => column.notNull().references('projects.id'))
    .addColumn('download', 'text', (column) => column.unique())
    .addColumn('generation', 'integer', required)
    .addColumn('patch', 'text', required)
    .execute();
  await db.schema.alterTable('projects').addColumn('archived_at', 'text').execute();
  await db.schema.alterTable('workbook_uploads').addColumn('decisions', 'text').execute();
}

async function addVersions(db: Rows, project: Row): Promise<void> {
  const { id: project_id = 0, company_id = 0, paths } = project;
  const generation = project.generation as number;
  const events = await db
    .selectFrom('audit_events')
    .selectAll()
    .where('project_id', '=', project_id)
    .where('action', 'in', ['import', 'add-buyer', 'remove-buyer', 'set-deadline'])
    .orderBy('id', 'desc')
    .execute();
  const imported = events.find(({ action }) => action === 'import');
  const edits = imported ? events.slice(0, events.indexOf(imported)) : events;
  const { id: last } = await db
    .insertInto('workbook_bases')
    .values({ project_id, generation, patch: '{}' })
    .returning('id')
    .executeTakeFirstOrThrow();

  const add = (event: Row | undefined, version: Row): Promise<unknown> =>
    db
      .insertInto('catalogue_versions')
      .values({
        ...{ company_id, project_id, renames: '[]', ...version },
        at: event?.at ?? new Date().toISOString(),
        author: event?.actor_name ?? null,
      })
      .execute();
  await add(imported, {
    ...{ number: 1, generation, kind: 'file', undo: '{}' },
    summary: imported?.details ?? '{}',
    imports: JSON.stringify({
      last,
      downloads: {},
      paths: JSON.parse(String(paths ?? '[]')) as [],
    }),
  });
  const set = await undoOfEdits(db, project, edits);
  if (set.length === 0) return;
  await add(edits[0], {
    ...{ number: 2, generation: generation + 1, kind: 'edit' },
    summary: JSON.stringify({ changed: set.length }),
    undo: JSON.stringify({ apartments: { set, add: [], remove: [] } }),
  });
}

/** The edits were noted without their earlier values, which the audit trail has. */
async function undoOfEdits(db: Rows, project: Row, newestFirst: Row[]): Promise<unknown[]> {
  const noted = await db
    .selectFrom('apartment_edits')
    .innerJoin('apartments', 'apartments.id', 'apartment_id')
    .select(['id', 'key', 'details', 'field'])
    .where('project_id', '=', project.id ?? 0)
    .execute();
  const usual = (JSON.parse(String(project.details)) as { project: Editable }).project.deadline;

  const set = new Map<unknown, object>();
  for (const { id, key, details, field } of noted) {
    let { buyers, deadline } = JSON.parse(String(details)) as Editable;
    for (const event of newestFirst.filter(({ apartment_id }) => apartment_id === id)) {
      const { email = '', previous_deadline: previous } = JSON.parse(String(event.details)) as {
        email?: string;
        previous_deadline?: string | null;
      };
      if (event.action === 'set-deadline')
        deadline = previous === usual ? undefined : (previous ?? undefined);
      else buyers = buyers.filter((buyer) => buyer !== email);
      if (event.action === 'remove-buyer') buyers.unshift(email);
    }
    const cells = { buyers: buyers.length > 0 ? buyers.map(shownEmail) : null, deadline };
    const column = field as keyof Editable;
    set.set(key, { ...set.get(key), [column]: cells[column] ?? null });
  }
  return [...set];
}
