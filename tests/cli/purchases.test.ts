import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { purchasesCommand } from '../../src/cli/purchases';
import { rowsOfCsv } from '../server/papers/papers-site';
import { runProduct } from '../support/product';
import { openTestServer, type TestServer } from '../support/server';
import { readSpreadsheet } from '../support/spreadsheet';
import { Draft } from '../workbook/fixtures/draft';

let server: TestServer;
beforeAll(async () => {
  server = await openTestServer();
  await server.import(new Draft('sadama'));
  return () => server.close();
});

const inData = (file: string) => join(server.settings.dataDir, file);
const options = (file: string, rest: string) => [
  ...['--company', 'pohjakodu', '--project', 'sadama', '--out', inData(file)],
  ...rest.split(' ').filter(Boolean),
];

test('writes the list of several stages, marks it as sent, and compares the next', async () => {
  const purchases = (file: string, rest: string) =>
    runProduct(['purchases', ...options(file, rest)], { DATA_DIR: server.settings.dataDir });
  await purchases('first.csv', '--stage finishes --stage kitchen --building A --mark-sent');
  const rows = rowsOfCsv(readFileSync(inData('first.csv'), 'utf8'));
  expect(rows.find(({ material }) => material === 'FL-001')).toMatchObject({
    ...{ seller: 'Põrandakeskus OÜ', unit: 'm²', quantity: '1799.08' },
    ...{ order_quantity: '1925.15', packs: '695' },
  });
  expect(rows.map(({ material }) => material)).toContain('KF-W');

  expect((await purchases('next.xlsx', '--stage finishes')).stdout).toContain(
    'More or less than was sent: 6.',
  );
  const { Hanked } = readSpreadsheet(readFileSync(inData('next.xlsx')));
  expect(Hanked.rows).toContainEqual(
    expect.objectContaining({
      Tellida: 2357.27,
      'Juba tellitud': 1925.15,
      'Rohkem või vähem, pakki': 156,
    }),
  );
});

test.each([
  ['list.pdf', '', 'must end in .xlsx or .csv'],
  ['list.csv', '--stage roof', 'no stage "roof". It has: wiring, tiling, finishes, kitchen.'],
  ['list.csv', '--building A --building Z', 'no building "Z". It has: A, B.'],
  ['list.csv', '--seller Nobody', 'no seller "Nobody"'],
])('refuses %s %s', async (file, rest, reason) => {
  vi.stubEnv('DATA_DIR', server.settings.dataDir);
  vi.stubEnv('DATABASE_URL', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(
    purchasesCommand().parseAsync(options(file, rest), { from: 'user' }),
  ).rejects.toThrow(reason);
});
