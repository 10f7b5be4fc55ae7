import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { MIGRATION_NAMES, newerRelease } from '../base/database/migrate';
import { isFileKey } from '../base/file-store';
import { codeOf } from '../base/outage';
import { filesNamedBy } from '../installation/named-files';
import {
  BackupRefusal,
  CHECKSUMS,
  FILES,
  FORMAT,
  MANIFEST,
  manifestSchema,
  tablePath,
  type Manifest,
} from './format';
import { tablesAfter, type Row, type Table } from './schema';
import { severalAtOnce } from '../base/several-at-once';

export interface Backup {
  folder: string;
  manifest: Manifest;
  /** Each after those that it refers to. */
  tables: Table[];
  /** Each file's checksum, by its key in the store. */
  files: Map<string, string>;
  /** Those that its rows name, and that were not in the store when it was made. */
  lostFiles: string[];
}

/** Reads every byte, and gives only a backup that is undamaged and that this release can restore. */
export async function readBackup(folder: string): Promise<Backup> {
  const isThere = (name: string): boolean => existsSync(path.join(folder, name));
  if (!isThere('')) throw new BackupRefusal('there is no such folder.');
  if (!isThere(MANIFEST) && !isThere('tables')) throw new BackupRefusal('it is not a backup.');
  // Before all else, since a later format may have other parts.
  const stated = isThere(MANIFEST) ? await readJson(folder) : undefined;
  if (Number(stated?.format) > FORMAT) {
    throw new BackupRefusal(
      `it is in format ${Number(stated?.format)}, from a newer release of Home Designer.`,
    );
  }
  if (!isThere(CHECKSUMS))
    throw new BackupRefusal(`it was never finished: ${CHECKSUMS} is missing.`);

  const checksums = await readChecksums(folder);
  await verify(folder, MANIFEST, checksums);
  const { data: manifest, error } = manifestSchema.safeParse(stated);
  if (error) throw damaged(`${MANIFEST} has no valid "${error.issues[0]?.path.join('.')}"`);
  const newer = newerRelease(manifest.migrations);
  if (newer) throw new BackupRefusal(newer);
  if (manifest.migrations.some((name, at) => name !== MIGRATION_NAMES[at])) {
    throw damaged(`${MANIFEST} skips a migration`);
  }

  const names = [...checksums.keys()].filter((name) => name.startsWith(FILES));
  if (names.length !== manifest.files) {
    throw damaged(`${CHECKSUMS} lists ${names.length} of its ${manifest.files} files`);
  }
  await severalAtOnce(names, (name) => verify(folder, name, checksums));
  const tables = await tablesAfter(manifest.migrations);
  const named = new Set<string>();
  for (const table of tables) {
    await verify(folder, tablePath(table.name), checksums);
    await verifyRows(folder, table, manifest, named);
  }
  const files = new Map(names.map((name) => [name.slice(FILES.length), checksums.get(name) ?? '']));
  return {
    folder,
    manifest,
    tables,
    files,
    lostFiles: [...named].filter((key) => !files.has(key)),
  };
}

/** Splits at line feeds alone: a row's text may hold U+2028, where `readline` can also split. */
export async function* rowsOf(folder: string, { name, columns }: Table): AsyncIterable<Row> {
  let rest = '';
  let number = 0;
  for await (const text of createReadStream(path.join(folder, tablePath(name)), 'utf8')) {
    const lines = (rest + (text as string)).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      number++;
      const row = parsed(line) ?? {};
      if (Object.keys(row).length !== columns.length || !columns.every((column) => column in row)) {
        throw damaged(`line ${number} of ${tablePath(name)} is not a row of that table`);
      }
      yield row;
    }
  }
}

function damaged(cause: string): BackupRefusal {
  return new BackupRefusal(`it is damaged: ${cause}.`);
}

function parsed(text: string): Row | undefined {
  try {
    return { ...(JSON.parse(text) as Row) };
  } catch {
    return undefined;
  }
}

async function readJson(folder: string): Promise<Row | undefined> {
  return parsed(await readFile(path.join(folder, MANIFEST), 'utf8'));
}

async function readChecksums(folder: string): Promise<Map<string, string>> {
  const lines = (await readFile(path.join(folder, CHECKSUMS), 'utf8')).trimEnd().split('\n');
  return new Map(
    lines.map((line, index) => {
      const [, checksum = '', name = ''] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? [];
      // A name that is no key could lead out of the folder.
      const isValid = name.startsWith(FILES) ? isFileKey(name.slice(FILES.length)) : name !== '';
      if (!isValid) throw damaged(`line ${index + 1} of ${CHECKSUMS} cannot be read`);
      return [name, checksum];
    }),
  );
}

async function verify(folder: string, name: string, checksums: Map<string, string>): Promise<void> {
  if (!checksums.has(name)) throw damaged(`${CHECKSUMS} does not list ${name}`);
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path.join(folder, name)))
      hash.update(chunk as Buffer);
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? damaged(`${name} is missing`) : error;
  }
  if (hash.digest('hex') !== checksums.get(name))
    throw damaged(`${name} does not match its checksum`);
}

async function verifyRows(
  folder: string,
  table: Table,
  { tables }: Manifest,
  named: Set<string>,
): Promise<void> {
  const stated = tables[table.name];
  if (!stated || table.hasSequence !== (stated.next_id !== undefined)) {
    throw damaged(`${MANIFEST} does not describe the table ${table.name}`);
  }
  let count = 0;
  for await (const row of rowsOf(folder, table)) {
    count++;
    for (const key of filesNamedBy(table.name, row)) named.add(key);
    if (Number(row.id) >= (stated.next_id ?? Infinity))
      throw damaged(`${table.name} has an id past its next_id`);
  }
  if (count !== stated.rows)
    throw damaged(`${tablePath(table.name)} has ${count} of its ${stated.rows} rows`);
}
