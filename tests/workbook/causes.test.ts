import { expect, test } from 'vitest';
import { explain } from '../../src/workbook/causes/cause';
import { Draft } from './fixtures/draft';
import { readDraft } from './fixtures/reading';

test("hints are translated too, and the author's own text is left alone", async () => {
  const draft = new Draft()
    .set('materials', 2, { color: '{text} $&' })
    .set('apartments', 2, { layouts: 'l' });
  const result = await readDraft(draft);
  expect(!result.ok && result.problems.map(({ cause }) => explain(cause, 'de'))).toEqual([
    'Auf dem Blatt layouts gibt es in der Spalte layout keinen Code "l". Meinten Sie "L"?',
    '"{text} $&" ist keine Farbe. Schreiben Sie sie wie #2f5d50.',
  ]);
});
