import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { writeBackup } from '../../src/server/backup/write-backup';
import { openDatabase } from '../../src/server/base/database/open';
import { readSettings } from '../../src/server/base/settings';
import { DATABASES } from '../support/databases';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';
import { openSite } from './sites';

const DEBIAN = '/usr/lib/postgresql';
const hasPostgres = DATABASES.includes('PostgreSQL');

describe.runIf(hasPostgres && existsSync(DEBIAN))('a database on another host', () => {
  let folder: string;
  let port: number;
  let owner: { uid?: number; gid?: number } = {};
  const run = (program: string, line: string, ...more: string[]) =>
    execFileSync(program, [...line.split(' '), ...more], { ...owner, cwd: folder, stdio: 'pipe' });
  const postgres = (name: string, line: string, ...more: string[]) =>
    run(join(DEBIAN, readdirSync(DEBIAN).at(-1), 'bin', name), `-D data ${line}`, ...more);
  const start = (options: string) =>
    postgres('pg_ctl', '-w -l log start -o', `-h 127.0.0.1 -p ${port} -k ${folder} ${options}`);
  const stop = () => postgres('pg_ctl', 'stop -m immediate');

  beforeAll(async () => {
    [folder, port] = [temporaryFolder(), await getPort({ host: '127.0.0.1' })];
    // PostgreSQL refuses to run as root.
    if (process.getuid() === 0) {
      const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
      owner = { uid: id('-u'), gid: id('-g') };
      chownSync(folder, owner.uid, owner.gid);
    }
    postgres('initdb', '-U test -A trust -E UTF8 --no-locale --no-sync');
    const certify = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
    run('openssl', `${certify} -subj /CN=private-ca -keyout ca.key -out ca.pem`);
    run(
      'openssl',
      `${certify} -subj /CN=db.test -addext subjectAltName=DNS:db.test -CA ca.pem -CAkey ca.key`,
      ...['-keyout', 'data/server.key', '-out', 'data/server.crt'],
    );
    // Every name leads to this machine, though it does not look so.
    const { lookup } = dns;
    vi.spyOn(dns, 'lookup').mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function isEncrypted(host: string, query = '') {
    const DATABASE_URL = `postgres://test@${host}:${port}/postgres${query}`;
    const db = await openDatabase(readSettings({ DATABASE_URL }));
    const own = sql<{ ssl: boolean }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
    return (await own.execute(db).finally(() => db.destroy())).rows[0].ssl;
  }

  test('is refused without TLS, unless the address allows that', async () => {
    start('-c fsync=off');
    onTestFinished(() => void stop());
    await expect(isEncrypted('db.test')).rejects.toThrow('add ?sslmode=disable to DATABASE_URL');
    await expect(isEncrypted('localhost', '?host=db.test')).rejects.toThrow('needs TLS');
    expect(await isEncrypted('db.test', '?sslmode=disable')).toBe(false);
    expect(await isEncrypted('localhost')).toBe(false);
    expect(await isEncrypted('db.test', `?host=${folder}`)).toBe(false);
  });

  test("needs a certificate for its name, which may be a private CA's", async () => {
    start('-c fsync=off -c ssl=on');
    onTestFinished(() => void stop());
    const withCa = `?sslrootcert=${join(folder, 'ca.pem')}`;
    await expect(isEncrypted('db.test')).rejects.toThrow('For a private CA, add ?sslrootcert=');
    await expect(isEncrypted('other.test', withCa)).rejects.toThrow("is not in the cert's");
    expect(await isEncrypted('db.test', withCa)).toBe(true);
  });
});

test.runIf(hasPostgres)('a second schema of one database is an installation apart', async () => {
  const first = await openSite('PostgreSQL');
  const before = await first.dump();
  const within = (path: string) => ({
    DATABASE_URL: `${first.environment.DATABASE_URL}?options=-c%20search_path=${path}`,
  });
  await expect(openDatabase(readSettings(within('second')))).rejects.toThrow('names no schema');

  await sql`create schema second`.execute(first.storage.db);
  const second = await openTestServer('SQLite', within('second,public'));
  try {
    expect(await second.layout('T-1')).toBeUndefined();
    const backup = join(second.settings.dataDir, 'backup');
    await writeBackup(first.settings, backup);
    await restoreBackup(second.settings, backup);
    expect(await second.layout('T-1')).toBeDefined();
  } finally {
    await second.close();
  }
  await sql`drop schema second cascade`.execute(first.storage.db);
  expect(await first.dump()).toEqual(before);
});
