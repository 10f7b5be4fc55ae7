import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../package.json';
import { createPackages } from '../../src/designer/packages/packages';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { useKalda } from '../designer/open-designer';
import { expectLivedIn } from '../operating/lived-in';
import { PATIENCE } from '../operating/sites';
import { DATABASES } from '../support/databases';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

test('this version has kept what it stores', () => expect(RELEASES).toContain(version));

describe.each(RELEASES)('what %s stored', (release) => {
  const folder = join(import.meta.dirname, release);
  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const [facts, browser] = [read('facts.json'), read('browser.json')];
  const DATA_DIR = temporaryFolder();

  // Its sessions have long expired.
  beforeAll(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(facts.madeAt) }));
  afterAll(() => (vi.useRealTimers(), rmSync(DATA_DIR, { recursive: true })));
  const site = useKalda(() => {
    cpSync(join(folder, 'data-folder'), DATA_DIR, { recursive: true });
    return openTestServer('SQLite', { DATA_DIR });
  });
  const open = (route: string, stored: object, place = {}) =>
    site.open(route, { project: 'corners', ...place }, '', new Map(Object.entries(stored)));

  test('its data folder opens', () => expectLivedIn(site.server, facts));

  test.each(DATABASES)('its backup restores into %s', async (database) => {
    const server = await openTestServer(database);
    onTestFinished(server.close);
    await restoreBackup(server.settings, join(folder, 'backup'));
    await expectLivedIn(server, facts, true);
  });

  test("its buyer's browser is logged in, and finds the draft and the order", async () => {
    const route = `/en/${facts.draftId}/summary`;
    const { state, held } = await open(route, browser.buyer.stored, { building: 'T' });
    const { id, choices } = state().work.saved;
    const floor = choices.find(({ room, group }) => room === 'b' && group === 'floor');
    // The draft is whole, and the order's lines lie over it.
    expect([id, floor.material, held('b/floor')]).toEqual([facts.draftId, 'F3', 'F1']);
    const totals = state().holdings.packages.flatMap(({ order }) => order?.total_cents ?? []);
    expect(totals).toEqual([facts.order.total_cents]);
  });

  test('its visitor is not offered the apartment again', async () => {
    const designers = [await open('/', browser.offered.stored), await open('/', {})];
    for (const designer of designers) designer.wait(600_000);
    expect(designers.map(({ prompts }) => prompts.$prompt.get()?.name)).toEqual([
      undefined,
      'apartment-available',
    ]);
  });

  test('its waiting save is finished after logging in', async () => {
    const designer = await open(browser.saving.route, {
      ...browser.saving.stored,
      ...browser.buyer.stored,
    });
    (await designer.loadAccount()).part(createPackages);
    await expect
      .poll(() => designer.state().work?.saved, PATIENCE)
      .toMatchObject({ package: 'plus' });
  });
});
