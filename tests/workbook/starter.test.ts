import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkCommand } from '../../src/cli/check';
import { initCommand } from '../../src/cli/init';
import { quoteCommand } from '../../src/cli/quote';
import { writeFolder } from './fixtures/reading';
import { runCommand } from './fixtures/run-command';

test.each([
  ['en', 'project.xlsx', 'Required. Euros per unit'],
  ['et', 'projekt.xlsx', 'Kohustuslik. Ühiku hind'],
  ['de', 'projekt.xlsx', 'Pflichtfeld. Euro je Einheit'],
])('the starter in %s explains itself, and passes with no warning', async (lang, file, note) => {
  const folder = join(writeFolder({}), 'new');
  await runCommand(initCommand(), folder, '--lang', lang);
  const parts = unzipSync(readFileSync(join(folder, file)));
  expect(strFromU8(parts['xl/sharedStrings.xml'] ?? new Uint8Array())).toContain(note);
  expect(await runCommand(checkCommand(), folder)).toEqual({
    output: expect.stringContaining('is ready to import: 2 apartments'),
    errorOutput: '',
  });
});

test.each<[string, number]>([
  // ((3.90 + 12) × 34 + 45) × 1.24, less the included (2.40 + 12) × 34 × 1.24
  ['--layout 2A --choose bedroom/walls=PA-02', 72_614 - 60_710],
  // 60% of 520 × 3.6 × 1.24, and three times 70 × 1.24
  ['--layout 2A --count living/cabinets=0 --count living/sockets=3', -139_277 + 26_040],
  // (57 + 12) × 1.8 × 1.24, less the allowance's (35 + 12) × 1.8 × 1.24
  ['--layout 2A --choose living/tiles=TI-03', 15_401 - 10_490],
  // The extra wall's 90 × 5.9 × 1.24, the room book's (41 + 12) × 12.6 × 1.24, and 85 × 1.24
  ['--building A --apartment 1 --layout 2B --count bedroom/heating=1', 65_844 + 82_807 + 10_540],
])("the starter's example prices %s", async (words, cents) => {
  const folder = writeFolder({});
  await runCommand(initCommand(), folder);
  const { output } = await runCommand(quoteCommand(), folder, ...words.split(' '), '--json');
  expect(JSON.parse(output).total_cents).toBe(cents);
});

test.each(['project.xlsx', 'swatches/FL-02.svg'])(
  'init leaves %s alone, and writes nothing',
  async (path) => {
    const folder = writeFolder({ [path]: 'mine' });
    expect((await runCommand(initCommand(), folder)).refusal).toContain('is already there');
    expect(readFileSync(join(folder, path), 'utf8')).toBe('mine');
    expect(readdirSync(folder)).toHaveLength(1);
  },
);
