import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../src/server/backup/write-backup';
import { MIGRATION_NAMES, migrationsOf } from '../../src/server/base/database/migrate';
import { readSettings, SETTING_NAMES, SettingsError } from '../../src/server/base/settings';
import { openStorage } from '../../src/server/installation/open-storage';
import { DATABASES, emptyStorage } from '../support/databases';
import { startRelay } from '../support/relay';
import { openTestServer } from '../support/server';

async function emptySettings(database = 'SQLite') {
  const { settings, remove } = await emptyStorage(database);
  onTestFinished(remove);
  return settings;
}

async function refusalOf(variables: Record<string, string>) {
  const refusal = await openStorage(readSettings(variables)).catch((error) => error);
  expect(refusal).toBeInstanceOf(SettingsError);
  return refusal.message;
}

const KEYS = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'SECRET' };

test('the manual has a row for every setting', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/reference/settings.md'), 'utf8');
  const firstCells = page.match(/^\|[^|]*/gm).join();
  expect(SETTING_NAMES).toContain('GOOGLE_CLIENT_ID');
  expect(SETTING_NAMES.filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  [{ S3_URL: 'http://127.0.0.1/a' }, 'S3_ACCESS_KEY_ID must be set with S3_URL.'],
  [KEYS, 'S3_URL must be set with S3_ACCESS_KEY_ID.'],
  [{ ...KEYS, S3_URL: 's3://bucket' }, 'S3_URL must be an http(s) address.'],
  [{ ...KEYS, S3_URL: 'http://127.0.0.1/a/b' }, 'S3_URL must be like https://host/bucket'],
  [{ ...KEYS, S3_URL: 'http://id:secret@127.0.0.1/a' }, 'S3_URL must be like https://host/bucket'],
  [{ S3_PREFIX: '../a' }, 'S3_PREFIX must be like designer/live.'],
  [{ LOG_LEVEL: 'all' }, 'LOG_LEVEL must be error, warn or info.'],
  [{ STORAGE_TIMEOUT: '0' }, 'STORAGE_TIMEOUT must be from 1 to 600.'],
])('%j is refused by name', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});

test.each(['stop', 'silence'] as const)(
  'a server that is away (%s) is named, but not its secret',
  async (how) => {
    const settings = { ...(await emptySettings()), STORAGE_TIMEOUT: '1' };
    const target = await openTestServer();
    onTestFinished(target.close);
    const relay = await startRelay(await target.app.listen({ host: '127.0.0.1', port: 0 }));
    onTestFinished(relay.stop);
    relay[how]();
    const { host } = new URL(relay.url);
    const [database, bucket] = await Promise.all([
      refusalOf({ ...settings, DATABASE_URL: `postgres://us:SECRET@${host}/db` }),
      refusalOf({ ...settings, ...KEYS, S3_URL: `http://${host}/bucket` }),
    ]);
    expect(database).toMatch(/^Cannot open the database at DATABASE_URL: .*(ECONNREFUSED|timeout)/);
    expect(bucket).toMatch(
      /^Cannot keep files in the bucket at S3_URL: .*(ECONNREFUSED|no answer)/,
    );
    expect([database + bucket, readdirSync(settings.DATA_DIR)]).toEqual([
      expect.not.stringContaining('SECRET'),
      [],
    ]);
  },
);

test('a data folder that cannot be written, or a damaged database, is named', async () => {
  const { DATA_DIR } = await emptySettings();
  const file = join(DATA_DIR, 'home-designer.sqlite');
  writeFileSync(file, 'not a database '.repeat(99));
  expect(await refusalOf({ DATA_DIR: join(file, 'data') })).toMatch(
    /^Cannot keep files in DATA_DIR \(.*ENOTDIR/,
  );
  expect(await refusalOf({ DATA_DIR })).toBe(
    `Cannot open the database in ${DATA_DIR}: file is not a database`,
  );
});

describe.each(DATABASES)('on %s', (database) => {
  test('a database from a newer release is refused, and not touched', async () => {
    const server = await openTestServer(database);
    onTestFinished(server.close);
    const { db } = server.storage;
    await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00Z')`.execute(
      db,
    );
    await sql`drop table kysely_migration_lock`.execute(db);
    const tables = () => db.introspection.getTables({ withInternalKyselyTables: true });
    const before = [await tables(), await server.dump()];
    const newer = /from a newer release of Home Designer, with the migration 999-later/;
    expect(await refusalOf(server.environment)).toMatch(newer);
    await expect(writeBackup(server.settings, join(server.settings.dataDir, 'b'))).rejects.toThrow(
      newer,
    );
    expect([await tables(), await server.dump()]).toEqual(before);
  });
});

test.runIf(DATABASES.includes('PostgreSQL'))(
  'six instances migrate at the same moment',
  async () => {
    const settings = readSettings(await emptySettings('PostgreSQL'));
    const opened = await Promise.all(Array.from({ length: 6 }, () => openStorage(settings)));
    expect(await migrationsOf(opened[0].db)).toEqual(MIGRATION_NAMES);
    await Promise.all(opened.map(({ db }) => db.destroy()));
  },
);
