import { expect, test } from 'vitest';
import type { OrderRecord, SheetLine } from '../../src/domain/order/order';
import { orderOf } from '../../src/domain/order/revisions';
import { revisionContent } from '../../src/server/orders/pdf-contents';
import { confirmationOf, line, misplacedText, pdfOf, plain, sheetOf } from './sheets';

const plans = (['apartment', 'kitchen', 'electrical'] as const).map((kind) => ({
  kind,
  picture: 'plan',
}));
const pinned = (group: string, x: number) =>
  line({ group, pins: [{ at: { x, y: 0.5 }, note: '' }] });

const steps: [Partial<OrderRecord>, SheetLine][] = [
  [{}, pinned('sockets', 0.2)],
  [{}, line({ group: 'tiles' })],
  [{ kind: 'change' }, pinned('dimmers', 0.4)],
  [{ isFinal: true }, line({ group: 'fronts' })],
];
const order = orderOf(
  17,
  steps.map(([fields, set], at) => {
    const sheet = sheetOf([set], { plans });
    return {
      ...confirmationOf(sheet).revision,
      ...{ number: at + 1, isFinal: false, sheet, terms: '', buyerEmails: [], locale: 'en' },
      ...{ confirmedAt: '2031-03-04T12:00:00Z', timezone: 'Europe/Tallinn', ...fields },
    } as OrderRecord;
  }),
);

test('a revision has only the plans that it concerns', () => {
  expect(
    [1, 2, 3, 4].map((number) =>
      revisionContent(order, number).sheet.plans.map(({ kind }) => kind),
    ),
  ).toEqual([['apartment', 'electrical'], [], ['electrical'], ['kitchen']]);
});

test("a change's plan also has the pins that were agreed before", async () => {
  const content = revisionContent(order, 3);
  const pictures = { plan: await plain('#ffffff', 400, 800).png().toBuffer() };
  const pdf = await pdfOf(content.sheet, content, pictures);
  expect(pdf.text).toMatch(/No\. 2 on the plan.*Electrical plan 1 2 Grey numbers belong/);
  expect(misplacedText(pdf)).toEqual([]);
});
