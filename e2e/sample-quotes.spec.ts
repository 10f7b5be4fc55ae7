import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose, startDesign } from '../src/domain/design/choose';
import { encodeDesign } from '../src/domain/design/link';
import { formatCents } from '../src/domain/money';
import { IS_THOROUGH } from '../tests/support/thoroughness';
import { Draft, SAMPLES } from '../tests/workbook/fixtures/draft';
import { expect, test } from './support/fixtures';
import { startCompany } from './support/office';

const { quotes } = JSON.parse(readFileSync(join(SAMPLES, 'sadama-answers.json'), 'utf8'));

let company: Awaited<ReturnType<typeof startCompany>>;
test.beforeAll(async () => {
  company = await startCompany(new Draft('sadama').dropColumn('rooms', 'scene'));
});
test.afterAll(() => company.stop());

/** The link to the design that the arguments of `quote` describe. */
async function linkOf(args: string[]) {
  const [building, apartment, layout, start] = ['building', 'apartment', 'layout', 'package'].map(
    (name) => args[args.indexOf(`--${name}`) + 1],
  );
  const place = new URLSearchParams({
    company: 'pohjakodu',
    project: 'sadama',
    building,
    apartment,
    layout,
  });
  const reply = await fetch(`${company.origin}/api/start?${place}`);
  const { id, priceList } = (await reply.json()).data.layout;

  let design = startDesign(priceList, start);
  args.forEach((flag, at) => {
    if (flag !== '--choose' && flag !== '--count') return;
    const [room, group, value] = args[at + 1].split(/[/=]/);
    const wish = flag === '--choose' ? { material: value } : { count: Number(value) };
    const result = choose(priceList, design, { room, group, ...wish });
    if (result.ok) design = result.design;
  });
  const query = new URLSearchParams({
    project: 'sadama',
    apartment_layout_id: id,
    compressed_selections: 'true',
    selections: encodeDesign(priceList, design),
  });
  return `${company.address('/custom/summary')}&${query}`;
}

test("the summary shows sadama's quotes to the cent", async ({ page, designer }) => {
  test.slow();
  // tests/designer/counts.test.ts takes every design through the same stores. Of the first eight,
  // some have counts, one a planning variant and one a price on request.
  for (const { arguments: args, expected } of IS_THOROUGH ? quotes : quotes.slice(0, 8)) {
    await page.goto(await linkOf(args));
    await designer.expectTotal(formatCents(expected.total_cents));
    const isOnRequest = expected.lines.some((line) => line.on_request);
    await expect(designer.part('total-note')).toHaveCount(isOnRequest ? 1 : 0);
  }
});
