import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quoteCommand } from '../../src/cli/quote';
import type { Quote } from '../../src/domain/design/quote';
import sadama from '../samples/sadama-answers.json';
import { IS_THOROUGH } from '../support/thoroughness';
import { Draft, SAMPLES } from '../workbook/fixtures/draft';
import { writeFolder } from '../workbook/fixtures/reading';
import { runCommand } from '../workbook/fixtures/run-command';

interface SampleDesign {
  layout: string;
  package: string;
  choose: string[];
  expected: Quote;
}

const runQuote = (sample: string, ...args: string[]) =>
  runCommand(quoteCommand(), join(SAMPLES, sample), ...args);

test.each([
  ['kalda', 'kalda'],
  ['kalda.xlsx', 'kalda'],
  ['kalda-estonian-excel', 'kalda'],
  ['corners', 'corners'],
  ['corners-full-price', 'corners-full-price'],
])('every design of %s matches to the cent', async (sample, name) => {
  const json = readFileSync(join(SAMPLES, `${name}-quotes.json`), 'utf8');
  const designs = JSON.parse(json) as SampleDesign[];
  // Each design reads the workbook anew, and the other forms of it repeat the same designs.
  for (const design of IS_THOROUGH || sample === name ? designs : designs.slice(-5)) {
    const choices = design.choose.flatMap((choice) => ['--choose', choice]);
    const args = ['--layout', design.layout, '--package', design.package, ...choices];
    const { output } = await runQuote(sample, ...args, '--json');
    const lines = design.expected.lines.map((line) => ({ ...line, count: 1, on_request: false }));
    expect(JSON.parse(output), args.join(' ')).toEqual({ ...design.expected, lines });
  }
});

test('every design of sadama matches to the cent, by its own apartment', async () => {
  for (const { arguments: args, expected } of sadama.quotes) {
    const { output } = await runQuote('sadama', ...args, '--json');
    expect(JSON.parse(output), args.join(' ')).toEqual(expected);
  }
});

test('choices and counts apply in the order given', async () => {
  const [choose, drop] = [
    ['--choose', 'living/fronts=KF-O'],
    ['--count', 'living/fronts=0'],
  ];
  const countAfter = async (...args: string[]) =>
    JSON.parse((await runQuote('sadama', '--layout', '2A', '--json', ...args)).output).lines.find(
      ({ group }) => group === 'fronts',
    ).count;
  expect([await countAfter(...choose, ...drop), await countAfter(...drop, ...choose)]).toEqual([
    0, 1,
  ]);
});

test("an apartment's first layout is the default, and the table says what is on request", async () => {
  const args = '--building A --apartment 9 --choose living/floor=FL-900'.split(' ');
  const { output } = await runQuote('sadama', ...args);
  expect(output).toMatch(/^Sadama majad, apartment A-9, layout 2A,/);
  expect(output).toMatch(/FL-900 .* on request\n[^]*What is on request is not in the total yet/);
});

test('without --json it prints a table, from the default package', async () => {
  const { output } = await runQuote('kalda', '--layout', '1A', '--choose', 'living/floor=FL-004');
  const lines = output.replace(/[^\S\n]+/g, ' ').split('\n');
  expect(lines[0]).toBe('Kalda kvartal, layout 1A, package standard');
  expect(lines).toContain('living floor FL-004 Oak herringbone 1 24,6 m² 1 900,56 €');
  expect(lines).toContain('Total 2 127,75 €');
});

test('codes may hold / and =', async () => {
  const draft = new Draft()
    .add('rooms', { layout: 'L', room: 'wc/bath', name_en: 'Bath' })
    .add('quantities', { layout: 'L', room: 'wc/bath', group: 'floor', quantity: '1' })
    .add('materials', { material: '60/60=A', name_en: 'Tile', unit: 'pcs', unit_price: '100.54' })
    .add('options', { group: 'floor', material: '60/60=A' });
  const args = ['--layout', 'L', '--choose', 'wc/bath/floor=60/60=A', '--json'];
  const { output } = await runCommand(quoteCommand(), writeFolder(draft.csvFiles()), ...args);
  expect(JSON.parse(output).lines.at(-1)).toEqual({
    room: 'wc/bath',
    group: 'floor',
    material: '60/60=A',
    count: 1,
    cents: 10_000,
    on_request: false,
  });
});

test.each([
  ['--layout 2a', /no layout "2a". Did you mean "2A"/],
  ['--layout 1A --package nordik', /no package "nordik". Did you mean "nordic"/],
  ['--layout 1A --choose livng/floor=FL-001', /no room "livng". Did you mean "living"/],
  ['--layout 1A --choose living/flor=FL-001', /no group "flor". Did you mean "floor"/],
  ['--layout 1A --choose living/wall=231', /no option "231". Did you mean "0231"/],
  ['--layout 1A --choose living/underlay=UL-2', /"underlay" is hidden/],
  ['--layout 1A --choose living/skirting=SK-03', /floor FL-001 limits skirting to SK-01 or SK-02/],
  ['--layout 1A --choose floor', /ROOM\/GROUP=MATERIAL/],
])('%s is refused', async (args, cause) => {
  const { output, refusal } = await runQuote('kalda', ...args.split(' '));
  expect(refusal).toMatch(cause);
  expect(output).toBe('');
});

test.each([
  ['', /Name a --layout/],
  ['--apartment 9', /both --building and --apartment/],
  ['--building C --apartment 9', /no building "C"/],
  ['--building A --apartment 999', /no apartment "999"/],
  ['--building A --apartment 9 --layout 1A', /A-9 has no layout "1A". Its layouts are: 2A/],
  ['--layout 2A --count living/sockets=11', /"sockets" runs from 0 to 10/],
  ['--layout 2A --count living/floor=0', /"floor" is not optional/],
  ['--layout 2A --count living/sockets=1.5', /not a count/],
  ['--layout 2A --count bathroom/thermostat=1', /"thermostat" is hidden/],
])('%s is refused in sadama', async (args, cause) => {
  expect((await runQuote('sadama', ...args.split(' ').filter(Boolean))).refusal).toMatch(cause);
});
