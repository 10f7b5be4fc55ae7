import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { accountsOn } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { person } from '../support/packages';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';
import { officeReplies } from './trades';

const folderOf = (release: string) => join(import.meta.dirname, release, 'trades');
// Release 0.1.0 had no stages.
const RELEASES = readdirSync(import.meta.dirname).filter((name) => existsSync(folderOf(name)));
const FORMS = ['data folder', ...DATABASES.map((name) => `backup, in ${name}`)];

describe.each(RELEASES)('the stages that %s ran', (release) => {
  test.each(FORMS)('open from its %s, with the same orders and papers', async (form) => {
    const folder = folderOf(release);
    const facts = JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(facts.madeAt) });
    const [, database] = form.split(' in ');
    const DATA_DIR = temporaryFolder();
    if (!database) cpSync(join(folder, 'data-folder'), DATA_DIR, { recursive: true });
    const server = await openTestServer(database, { DATA_DIR });
    onTestFinished(async () => {
      vi.useRealTimers();
      await server.close();
      rmSync(DATA_DIR, { recursive: true });
    });
    if (database) await restoreBackup(server.settings, join(folder, 'backup'));

    const admin = await person(server, { role: 'admin', email: 'later-admin@example.com' });
    expect(await officeReplies(server, admin.token)).toMatchObject(facts.replies);
    expect((await accountsOn(server).call('listLeads', { token: facts.key })).status).toBe(200);
    expect(
      (
        await server.app.inject({
          url: `/card/${facts.card}`,
          headers: { 'accept-language': 'en' },
        })
      ).body,
    ).toContain('This card is current');
  });
});
