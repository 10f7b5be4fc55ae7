import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { readSettings } from '../../src/server/base/settings';
import { accountsOn } from '../support/accounts';
import { person } from '../support/packages';
import { runProduct, startProduct, temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';
import { openSite, soldProject } from './sites';

const RELEASE = join(import.meta.dirname, '../releases/0.1.0');
const COMMAND = join(import.meta.dirname, '../../dist/cli/main.js');

function newFolder(files?: Record<string, string>) {
  const folder = temporaryFolder(files);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function pathsIn(folder: string) {
  return readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
}

const openToOthers = (folder: string) =>
  [folder, ...pathsIn(folder)].filter((path) => statSync(path).mode & 0o077);

describe('no other user can read', () => {
  test('a new data folder, with its mail', async () => {
    const DATA_DIR = join(newFolder(), 'data');
    const server = await openTestServer('SQLite', { DATA_DIR });
    onTestFinished(server.close);
    await server.import(soldProject(1));
    await accountsOn(server).unverified();
    expect(readdirSync(DATA_DIR)).toEqual(expect.arrayContaining(['files', 'outbox']));
    expect(openToOthers(DATA_DIR)).toEqual([]);
  });

  test('a restored one', async () => {
    const DATA_DIR = join(newFolder(), 'data');
    await restoreBackup(readSettings({ DATA_DIR }), join(RELEASE, 'backup'));
    expect(openToOthers(DATA_DIR)).toEqual([]);
  });

  test.each([{}, { 'notes.txt': '' }])('one that was open, beside %j', async (others) => {
    const DATA_DIR = newFolder(others);
    cpSync(join(RELEASE, 'data-folder'), DATA_DIR, { recursive: true });
    execFileSync('chmod', ['-R', 'go+rX', DATA_DIR]);
    onTestFinished((await openTestServer('SQLite', { DATA_DIR })).close);
    const notOurs = Object.keys(others).flatMap((name) => [DATA_DIR, join(DATA_DIR, name)]);
    expect(openToOthers(DATA_DIR)).toEqual(notOurs);
  });
});

const MOUNT = ['-rm', 'sh', '-c'];
const canMount = spawnSync('unshare', [...MOUNT, 'mount -t tmpfs tmpfs /tmp']).status === 0;

describe.runIf(canMount)('on a real disk that is', () => {
  /**
   * The command in a mount namespace of its own, where DATA_DIR is a small disk with a copy of
   * the site's data, its unfinished log included.
   */
  async function onSmallDisk(spoil: string) {
    const site = await openSite('SQLite');
    await person(site);
    const DATA_DIR = newFolder();
    const script = `mount -t tmpfs -o size=16m tmpfs "$DATA_DIR" && cd "$DATA_DIR" &&
      cp -R "${site.settings.dataDir}/." . && rm ./*-shm && { ${spoil}; cd /; exec "$@"; }`;
    const words = JSON.stringify([...MOUNT, script, 'sh', process.execPath, COMMAND]);
    const launcher = newFolder({
      'launch.cjs': `
        const child = require('child_process').spawn('unshare', [...${words}, ...process.argv.slice(2)], { stdio: 'inherit' });
        console.log('pid', child.pid);
        child.on('exit', (code) => process.exit(code));
        process.on('SIGTERM', () => child.kill());`,
    });
    return { DATA_DIR, installation: { command: join(launcher, 'launch.cjs') } };
  }

  test.each([
    ['full', 'cat /dev/zero >filler'],
    ['read-only', 'mount -o remount,ro "$DATA_DIR"'],
  ])('%s, a backup is made', async (_, spoil) => {
    const { DATA_DIR, installation } = await onSmallDisk(spoil);
    const backup = newFolder();
    expect(await runProduct(['backup', backup], { DATA_DIR }, installation)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('companies: 1, users: 1'),
    });
    expect(readdirSync(backup)).not.toContain('database-copy');
    expect(openToOthers(backup)).toEqual([]);
  });

  test('filled under a server, the health check says so until there is room', async () => {
    const { DATA_DIR, installation } = await onSmallDisk('true');
    const ready = /pid (\d+).*listening at (\S+)\n/s;
    const { match, stop } = await startProduct(['serve'], { DATA_DIR }, ready, installation);
    onTestFinished(async () => void (await stop()));
    const health = async () => (await fetch(`${match[2]}/healthz`)).json();

    const filler = `/proc/${match[1]}/root${DATA_DIR}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(16 * 2 ** 20))).toThrow('ENOSPC');
    expect((await health()).message).toContain('(the data folder is full)');
    rmSync(filler);
    expect(await health()).toEqual({ data: 'ok' });
  });
});
