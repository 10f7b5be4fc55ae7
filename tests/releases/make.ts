// Keeps what this version stores, for later ones to open. All people and prices are invented.
// It runs under vitest for the tests' harness: npx vitest run --config tests/releases/make.config.ts
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { createPackages } from '../../src/designer/packages/packages';
import { writeBackup } from '../../src/server/backup/write-backup';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { gatherList } from '../../src/server/reports/order-list/gather-list';
import { writeList } from '../../src/server/reports/order-list/write-list';
import { startServer } from '../../src/server/start-server';
import { useKalda } from '../designer/open-designer';
import { liveIn } from '../operating/lived-in';
import { soldProject } from '../operating/sites';
import { openTestServer, type TestServer } from '../support/server';
import { keepBuilding } from './building';
import { keepTrades } from './trades';

const folder = join(import.meta.dirname, version);
const site = useKalda(() => openTestServer('SQLite', { PORT: '0' }));
const building = useKalda(() => openTestServer('SQLite', { PORT: '0' }));
const open = (route: string) => site.open(route, { project: 'corners' });

async function browsers({ email, password }: { email: string; password: string }) {
  const buyer = await open('/en/auth');
  await (await buyer.loadAccount()).signingIn.logIn(email, password);

  const offered = await open('/');
  offered.wait(600_000);
  offered.prompts.dismiss();

  const saving = await open('/en/plus/summary');
  const part = (await saving.loadAccount()).part(createPackages).saving;
  await part.begin();
  part.logInToSave('/auth');

  return Object.fromEntries(
    Object.entries({ buyer, offered, saving }).map(([name, { world, route }]) => {
      expect(world.stored.size, name).toBe(1);
      return [name, { route: route(), stored: Object.fromEntries(world.stored) }];
    }),
  );
}

async function keep({ settings }: TestServer, into: string, notes: object) {
  // Fails if the version has a folder: what was released is never made again.
  mkdirSync(into);
  // The element's old scripts are most of the bytes, and nothing that a user stored.
  rmSync(join(settings.dataDir, 'files/scripts'), { recursive: true, force: true });
  await writeBackup(settings, join(into, 'backup'));
  const file = new Sqlite(join(settings.dataDir, 'home-designer.sqlite'));
  file.exec('pragma wal_checkpoint(truncate)');
  file.close();
  for (const name of ['home-designer.sqlite', 'files']) {
    cpSync(join(settings.dataDir, name), join(into, 'data-folder', name), { recursive: true });
  }
  for (const [name, note] of Object.entries(notes)) {
    const dated = name === 'facts' ? { madeAt: new Date().toISOString(), ...note } : note;
    writeFileSync(join(into, `${name}.json`), `${JSON.stringify(dated, null, 2)}\n`);
  }
}

test(`keeps ${version}`, async () => {
  const { settings, storage } = site.server;
  await site.server.import(
    soldProject(3).set('apartments', 2, { url: 'https://corners.example/a-1' }),
  );
  const server = await startServer(settings, storage);
  const facts = await liveIn(site.server, server.origin).finally(server.stop);
  const browser = await browsers(facts.buyer);

  await keep(site.server, folder, { browser, facts });
});

test(`keeps a building of ${version}`, async () => {
  const place = { project: 'corners', building: 'T' };
  const facts = await keepBuilding(building.server, (route, stored) =>
    building.open(route, place, '', stored),
  );
  await keep(building.server, join(folder, 'building'), { facts });
  const { db } = building.server.storage;
  const list = await gatherList(db, await createCatalogues(db).one({}));
  const csv = await writeList({ list, locale: 'en', format: 'csv' });
  writeFileSync(join(folder, 'building/order-list.csv'), csv);
});

test(`keeps the stages of ${version}`, async () => {
  const { site, facts } = await keepTrades();
  await keep(site.server, join(folder, 'trades'), { facts }).finally(site.close);
});
