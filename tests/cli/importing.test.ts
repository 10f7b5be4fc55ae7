import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Migrator } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { importCommand } from '../../src/cli/import';
import { migrationsOf } from '../../src/server/base/database/migrate';
import { MIGRATIONS } from '../../src/server/base/database/migrations';
import { connectToDatabase } from '../../src/server/base/database/open';
import { readSettings } from '../../src/server/base/settings';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import * as pictures from '../../src/server/pictures/queue-pictures';
import { soldProject } from '../operating/sites';
import { DATABASES, emptyStorage } from '../support/databases';
import { person } from '../support/packages';
import { temporaryFolder } from '../support/product';
import { editApartment } from '../support/publishing';
import { openTestServer } from '../support/server';
import { officeOn } from '../support/workbooks';
import { Draft } from '../workbook/fixtures/draft';
import { writeFolder } from '../workbook/fixtures/reading';
import { runCommand } from '../workbook/fixtures/run-command';

const sold = () => new Draft().set('apartments', 2, { status: 'sold', buyers: 'mari@example.com' });
const priced = (unit_price: string) => sold().set('materials', 2, { unit_price });

function importWith(environment: Record<string, string>) {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return (draft: Draft, ...options: string[]) =>
    runCommand(importCommand(), writeFolder(draft.csvFiles()), '--no-wait', ...options);
}

async function open(database: string, variables = {}) {
  const server = await openTestServer(database, variables);
  onTestFinished(server.close);
  const today = () => createCatalogues(server.storage.db).one({});
  const price = async () => (await today()).materials[0].unitPrice;
  return { server, today, price, run: importWith(server.environment) };
}

describe.each(DATABASES)('import on %s', (database) => {
  test('lists conflicts and grave changes and refuses, until --accept', async () => {
    const { server, run, today, price } = await open(database);
    await run(sold());
    await editApartment(server.storage.db, { id: 1, buyers: ['office@example.com'] });
    expect((await run(priced('21'))).output).toContain('Published as version 3.');

    const before = await server.dump();
    const slip = priced('210').set('apartments', 2, { buyers: 'file@example.com' });
    expect((await run(slip)).refusal?.split('\n').slice(1, -1)).toEqual([
      'Conflicts: the file differs from what someone else has set.',
      '  apartments A/1 buyers: office@example.com today, file@example.com in the file',
      'Prices or quantities become at least three times more or less.',
      '  materials F1 unit_price: 21 → 210',
    ]);
    expect((await run(slip, '--dry-run')).output).toMatch(/21 → 210.*add --accept/s);
    expect(await server.dump()).toEqual(before);

    expect((await run(slip, '--accept')).output).toContain('Buyers are removed.');
    expect([await price(), (await today()).apartments[0].buyers]).toEqual([
      '210',
      ['file@example.com'],
    ]);
  });

  test('--rename keeps the apartment, and needs no yes', async () => {
    const { run, today } = await open(database);
    await run(sold());
    const renamed = sold().set('apartments', 2, { apartment: '1a' });
    expect((await run(renamed)).refusal).toContain('apartments A/1 (--rename A/1=A/1a?)');
    expect((await run(renamed, '--rename', 'A/1=A/9')).refusal).toContain(
      '--rename A/1=A/9: write',
    );
    expect((await run(renamed, '--rename', 'A/1=A/1a')).output).toContain('A/1 → A/1a');
    expect((await today()).apartments).toMatchObject([{ id: 1, number: '1a' }]);
  });

  test('a correction that overtakes an import stands, even against --accept', async () => {
    const { server, run, today, price } = await open(database);
    await run(sold());
    const { storeSources } = pictures;
    const overtakenBy = (correction: Draft) =>
      vi.spyOn(pictures, 'storeSources').mockImplementationOnce(async (...sources) => {
        await server.import(correction);
        return storeSources(...sources);
      });
    onTestFinished(() => void vi.restoreAllMocks());

    overtakenBy(priced('22'));
    expect((await run(sold().set('materials', 3, { name_en: 'Oak' }))).refusal).toBeUndefined();
    expect([await price(), (await today()).materials[1].name]).toEqual(['22', { en: 'Oak' }]);

    overtakenBy(priced('23'));
    expect((await run(priced('32'), '--accept')).refusal).toMatch(
      /while this import ran.*23 today, 32 in the file/s,
    );
    expect(await price()).toBe('23');
  });

  test("a dry run leaves an earlier release's database as it is", async () => {
    const { settings, remove } = await emptyStorage(database);
    onTestFinished(remove);
    const released = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 9));
    const provider = { getMigrations: async () => released };
    const db = await connectToDatabase(readSettings(settings), (db) =>
      new Migrator({ db, provider }).migrateToLatest(),
    );
    onTestFinished(() => db.destroy());
    const tables = await db.introspection.getTables();

    expect((await importWith(settings)(sold(), '--dry-run')).output).toContain('company: added');
    expect(await migrationsOf(db)).toEqual(Object.keys(released));
    expect(await db.introspection.getTables()).toEqual(tables);
  });
});

test('a dry run makes no data folder', async () => {
  const DATA_DIR = join(writeFolder({}), 'data');
  expect((await importWith({ DATA_DIR })(sold(), '--dry-run')).output).toContain('company: added');
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("the edits that 0.1.0's office noted stand against the file that it imported", async () => {
  const DATA_DIR = temporaryFolder();
  cpSync(join(import.meta.dirname, '../releases/0.1.0/data-folder'), DATA_DIR, { recursive: true });
  const file = join(DATA_DIR, 'home-designer.sqlite');
  const old = new Libsql(file);
  const event = (action: string, details: object) => `
    insert into audit_events (company_id, project_id, apartment_id, at, actor_name, action, details)
    values (1, 1, 2, '2026-01-01T00:00:00.000Z', 'Aadu', '${action}', '${JSON.stringify(details)}');`;
  const [{ details }] = old.prepare('select details from apartments where id = 2').all() as {
    details: string;
  }[];
  const imported = JSON.parse(details);
  const edited = { ...imported, buyers: ['new@example.com'], deadline: '2035-08-01' };
  old.exec(`
    update apartments set details = '${JSON.stringify(edited)}' where id = 2;
    insert into apartment_edits values (2, 'buyers'), (2, 'deadline');
    ${imported.buyers.map((email: string) => event('remove-buyer', { email })).join('')}
    ${event('add-buyer', { email: 'new@example.com' })}
    ${event('set-deadline', { deadline: '2035-08-01', previous_deadline: null })}
    pragma wal_checkpoint(truncate);`);
  old.close();

  const bytes = readFileSync(file);
  const original = soldProject(3)
    .set('apartments', 2, { url: 'https://corners.example/a-1' })
    .set('materials', 2, { unit_price: '21' });
  expect((await importWith({ DATA_DIR })(original, '--dry-run')).output).toContain(
    'materials: 1 changed',
  );
  expect(readFileSync(file).equals(bytes)).toBe(true);

  const { server, run, today, price } = await open('SQLite', { DATA_DIR });
  expect((await run(original)).refusal).toBeUndefined();
  expect([await price(), (await today()).apartments[1]]).toMatchObject(['21', edited]);
  const office = officeOn(server, await person(server, { role: 'admin' }));
  expect(await office.versions('corners')).toMatchObject([
    { number: 3, kind: 'file' },
    { number: 2, kind: 'edit', author: 'Aadu' },
    { number: 1, kind: 'file' },
  ]);
  await office.publish(await office.previewVersion(1, 'corners'), 'removed-buyer');
  expect((await today()).apartments[1]).toMatchObject(imported);
  expect((await today()).apartments[1]).not.toHaveProperty('deadline');
});
