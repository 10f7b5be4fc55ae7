import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { FileId } from '../../domain/catalogue/catalogue';
import type { Earlier } from '../../workbook/foreign/lay-over';
import { saidTogether, type Said } from '../../workbook/foreign/said';
import { rowsOf } from '../../workbook/merging/as-rows';
import type { Rows } from '../../workbook/merging/cells';
import { applyPatch, patchBetween, type Patch } from '../../workbook/merging/patch';
import type { ReadWorkbook } from '../../workbook/read-workbook';
import { isMeasure, measuresOf } from '../../workbook/sheets/schemas';
import type { Database } from '../base/database/open';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { Proposal } from './proposal';
import { rowsAt, type VersionHead } from './versions';

/** What the project's files held when they were last imported, as ids of `workbook_bases`. */
export interface Imports {
  /** Of the files that are no download. A download holds others' edits, which those never had. */
  last?: number;
  /** What foreign tables have said since that one. Its patch leads from no rows. */
  tables?: number;
  /** Each download goes by its own last import, so that two people's copies never undo each other. */
  downloads: Partial<Record<string, number>>;
  /** Where the files kept their pictures. */
  paths: [string, FileId][];
}

/** As they were at a version, or else as they are. */
export async function importsOf(
  db: Database,
  projectId: number,
  number?: number,
): Promise<Imports> {
  const row = await db
    .selectFrom('catalogue_versions')
    .select('imports')
    .where('project_id', '=', projectId)
    .where('imports', 'is not', null)
    .$if(number !== undefined, (all) => all.where('number', '<=', number ?? 0))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.imports ? (JSON.parse(row.imports) as Imports) : { downloads: {}, paths: [] };
}

/** Gives the code that the downloaded workbook is to bear. */
export async function noteDownload(
  db: Database,
  projectId: number,
  { number, generation }: Omit<VersionHead, 'id'>,
): Promise<string> {
  const download = `v${number}-${randomBytes(8).toString('hex')}`;
  const base = { project_id: projectId, download, generation, patch: '{}' };
  await db.insertInto('workbook_bases').values(base).execute();
  return download;
}

/** `today` is absent for a new project. */
export async function proposeFile(
  db: Database,
  today: StoredCatalogue | undefined,
  { catalogue, paths, columns, download }: Omit<ReadWorkbook, 'files'>,
  name: string,
): Promise<Proposal> {
  return {
    company: catalogue.company.code,
    project: catalogue.project.code,
    sent: rowsOf(catalogue),
    base: today && (await baseOf(db, today, download)),
    source: { kind: 'file', name, paths: [...paths], columns, download },
  };
}

async function baseOf(
  db: Database,
  today: StoredCatalogue,
  download: string | undefined,
): Promise<Rows> {
  const { last, downloads } = await importsOf(db, today.project.id);
  const bases = db
    .selectFrom('workbook_bases')
    .select(['generation', 'patch'])
    .where('project_id', '=', today.project.id);
  const imported = Object.entries(downloads).find(([code]) => code === download)?.[1];
  const asDownloaded =
    download && !imported && (await bases.where('download', '=', download).executeTakeFirst());
  const { generation, patch } =
    asDownloaded || (await bases.where('id', '=', imported ?? last ?? 0).executeTakeFirstOrThrow());
  return applyPatch(await rowsAt(db, today, generation), JSON.parse(patch) as Patch);
}

async function saidByTables(db: Database, { tables }: Imports): Promise<Said> {
  if (tables === undefined) return {};
  const base = db.selectFrom('workbook_bases').select('patch').where('id', '=', tables);
  return applyPatch({}, JSON.parse((await base.executeTakeFirstOrThrow()).patch) as Patch);
}

/** What a foreign table is compared with. A project that was made on screen has no workbook. */
export async function earlierFiles(db: Database, today?: StoredCatalogue): Promise<Earlier> {
  if (!today) return { workbook: {}, tables: {} };
  const imports = await importsOf(db, today.project.id);
  const workbook = imports.last === undefined ? {} : await baseOf(db, today, undefined);
  return { workbook, tables: await saidByTables(db, imports) };
}

interface Outcome {
  projectId: number;
  generation: number;
  rows: Rows;
  fileIds: () => FileId[];
}

async function withTables(
  transaction: Database,
  { project, roombook, ...others }: Said,
  { projectId, generation, rows }: Outcome,
): Promise<Imports | undefined> {
  if (!roombook?.length && Object.values(others).every(({ length }) => length === 0))
    return undefined;
  // A measure that no group asks for is not published, and must come again once one does.
  const asked = measuresOf(rows.groups ?? []);
  const isKept = ([column]: [string, unknown]): boolean =>
    !isMeasure('roombook', column) || asked.includes(column);
  const measured = roombook?.map((row) => Object.fromEntries(Object.entries(row).filter(isKept)));

  const before = await importsOf(transaction, projectId);
  const earlier = await saidByTables(transaction, before);
  const [old, patch] = [earlier, saidTogether(earlier, { ...others, roombook: measured })].map(
    (said) => JSON.stringify(patchBetween({}, said)),
  );
  if (patch === undefined || patch === old) return undefined;
  const { id } = await transaction
    .insertInto('workbook_bases')
    .values({ project_id: projectId, generation, patch })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { ...before, tables: id };
}

/** The project's imports once the proposal is published, or nothing if they stay as they are. */
export async function importsAfter(
  transaction: Database,
  { source, sent }: Proposal,
  outcome: Outcome,
): Promise<Imports | undefined> {
  if (source.kind === 'edit') return withTables(transaction, source.said ?? {}, outcome);
  const { projectId, generation, rows, fileIds } = outcome;
  const before = await importsOf(transaction, projectId);
  const after =
    source.kind === 'restore'
      ? await importsOf(transaction, projectId, source.number)
      : { ...before };
  if (source.kind === 'file') {
    const base = {
      project_id: projectId,
      generation,
      patch: JSON.stringify(patchBetween(rows, sent)),
    };
    const same = transaction.selectFrom('workbook_bases').select('id');
    const { id } =
      (await same.where((row) => row.and(base)).executeTakeFirst()) ??
      (await transaction
        .insertInto('workbook_bases')
        .values(base)
        .returning('id')
        .executeTakeFirstOrThrow());
    const used = new Set(fileIds());
    const isDownload = await same
      .where((row) => row.and({ project_id: projectId, download: source.download ?? '' }))
      .executeTakeFirst();
    if (source.download && isDownload)
      after.downloads = { ...before.downloads, [source.download]: id };
    else {
      after.last = id;
      delete after.tables;
    }
    // A picture that has been replaced since must not get its path back from an older file.
    const isUsed = ([, file]: [string, FileId]): boolean => used.has(file);
    after.paths = [
      ...new Map([...source.paths, ...before.paths.filter(isUsed), ...source.paths.filter(isUsed)]),
    ];
  }
  return isDeepStrictEqual(before, after) ? undefined : after;
}
