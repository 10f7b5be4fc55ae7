import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fillCommand } from '../../src/cli/fill';
import { importCommand } from '../../src/cli/import';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { rowsOf } from '../../src/workbook/merging/as-rows';
import { DATABASES } from '../support/databases';
import { person } from '../support/packages';
import { editApartment } from '../support/publishing';
import { openTestServer } from '../support/server';
import { officeOn } from '../support/workbooks';
import { writeFolder } from '../workbook/fixtures/reading';
import { runCommand } from '../workbook/fixtures/run-command';
import { sadama } from '../workbook/fixtures/sadama';

const OWN_FILES = 'tests/samples/own-files';

async function open(database: string) {
  const server = await openTestServer(database);
  onTestFinished(server.close);
  for (const [name, value] of Object.entries(server.environment)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const workbook = sadama().fill('rooms', 'scene', '');
  await server.import(workbook);
  const rows = async () => rowsOf(await createCatalogues(server.storage.db).one({}));
  const fillFrom = (table: string, path: string, ...options: string[]) =>
    runCommand(
      fillCommand(),
      table,
      path,
      '--company',
      'pohjakodu',
      '--project',
      'sadama',
      ...options,
    );
  const fill = (table: string, text: string, ...options: string[]) =>
    fillFrom(table, join(writeFolder({ 'list.csv': text }), 'list.csv'), ...options);
  const price = async () => (await rows()).materials[0].unit_price;
  return { server, workbook, rows, fillFrom, fill, price };
}

describe.each(DATABASES)('fill on %s', (database) => {
  test("takes off each row's own rate, and says so", async () => {
    const { fill, price } = await open(database);
    const { output } = await fill('materials', 'Artikel;MwSt.-Satz;Bruttopreis\nFL-001;7%;32,10');
    expect(output).toContain("Each row's own rate is taken off.");
    expect(await price()).toBe('30');
  });

  test("reads the developer's own files as the workbook has them", async () => {
    const { fillFrom, rows } = await open(database);
    const before = await rows();
    const prices = await fillFrom('materials', `${OWN_FILES}/Hinnakiri.xlsx`);
    expect(prices.output).toContain('  unit_price ← "Hind km-ta"\n');
    expect(prices.output).toContain(
      'Prices are taken as without VAT, as the header "Hind km-ta" says.',
    );
    expect((await fillFrom('roombook', `${OWN_FILES}/Ruumitabel.xlsx`)).output).toContain(
      'up to date',
    );
    await fillFrom('apartments', `${OWN_FILES}/Muugitabel.xlsx`);

    const after = await rows();
    expect(after).toMatchObject(before);
    expect(after.options).toEqual(before.options);
    expect(after.apartments[40]).toMatchObject({
      building: 'B',
      floor: '1',
      buyer_names: ['Ostja B1'],
    });
    expect((await fillFrom('apartments', `${OWN_FILES}/Muugitabel.xlsx`)).output).toContain(
      'up to date',
    );
  });

  test('changes nothing on a dry run, with a problem, or with a grave change unless accepted', async () => {
    const { server, fill, price } = await open(database);
    const before = await server.dump();
    const dry = await fill('materials', 'Kood;Hind\nFL-001;30', '--dry-run');
    expect(dry.output).toContain("without VAT, like the project's");
    expect(dry.output).toContain('FL-001 unit_price: 27.9 → 30');
    const bad = await fill('materials', 'Kood;Hind\nFL-001;30\nFL-002;palju');
    expect(bad.refusal).toContain('list, row 3, column Hind: "palju" is not a number.');
    expect((await fill('materials', 'Kood;Hind\nFL-001;279')).refusal).toContain('three times');
    expect((await fill('apartments', 'Korter;E-post\nA-1;-')).refusal).toContain(
      'Buyers are removed',
    );
    const included = await fill('materials', 'Kood;Hind\nFL-001;küsi pakkumist');
    expect(included.refusal).toContain('no package may start with it');
    expect((await fill('materials', '', '--sheet', 'Muu')).refusal).toContain('no sheet "Muu"');
    expect(await server.dump()).toEqual(before);

    await fill('materials', 'Kood;Hind\nFL-001;279', '--accept');
    expect(await price()).toBe('279');
  });

  test('remembers --map for such headers, until a new column could be meant instead', async () => {
    const { fill, price, rows } = await open(database);
    const list = (more: string, cells: string) =>
      `Kood;Nimetus;Hind A;Hind B;Lisatasu${more}\nFL-001;;${cells}`;
    expect((await fill('materials', list('', '28;29;5'))).refusal).toContain(
      '--map unit_price=HEADER',
    );
    expect(
      (await fill('materials', list('', '28;29;5'), '--map', 'unit_price=Hind C')).refusal,
    ).toContain('Did you mean');
    await fill('materials', list('', '28;29;5'), '--map', 'unit_price=hind b');
    await fill('materials', list(';Laos', '30;31;5;9'));
    expect(await price()).toBe('31');
    expect((await rows()).options[0].additional_price).toBeUndefined();
    expect((await fill('materials', list(';Laos;Hind C', '30;31;5;9;32'))).refusal).toContain(
      '"Hind C"',
    );

    await fill(
      'materials',
      list(';Laos', '30;37,2;6,2;9'),
      '--map',
      'additional_price=E',
      '--prices',
      'with-vat',
    );
    expect(await price()).toBe('30');
    expect((await rows()).options[0].additional_price).toBe('5');
  });

  test("merges like a file: with the office's edits, the workbook and an earlier version", async () => {
    const { server, workbook, fill, rows } = await open(database);
    const office = officeOn(server, await person(server, { role: 'admin' }));
    const sales = (buyer: string, ...options: string[]) =>
      fill('apartments', `Korter;E-post\nA-1;${buyer}`, ...options);
    const buyers = async () => String((await rows()).apartments[0].buyers);
    const [first, second, third] = ['buyer-a1', 'two', 'three'].map(
      (name) => `${name}@example.com`,
    );

    await editApartment(server.storage.db, { id: 1, buyers: [first, second] });
    expect((await sales(first)).output).toContain(
      'Edits that stand, since the file says the same as the last one did: 1',
    );
    expect((await sales(`${first} ${third}`)).refusal).toContain('Conflicts');
    await sales(`${first} ${third}`, '--accept');
    expect(await buyers()).toBe(`${first},${third}`);
    expect((await office.versions('sadama'))[0]).toMatchObject({
      number: 3,
      file_name: 'list.csv',
    });

    await editApartment(server.storage.db, { id: 1, buyers: [third] });
    expect((await sales(`${first} ${third}`)).output).toContain('up to date');
    // With version 2, the same file is news again.
    await office.publish(await office.previewVersion(2, 'sadama'), 'removed-buyer');
    expect((await sales(`${first} ${third}`)).refusal).toContain('Conflicts');

    await sales(`${first} ${third}`, '--accept');
    const again = await runCommand(importCommand(), writeFolder(workbook.csvFiles()), '--no-wait');
    expect(again.output).toContain('up to date');
    expect(await buyers()).toBe(`${first},${third}`);
  });
});
