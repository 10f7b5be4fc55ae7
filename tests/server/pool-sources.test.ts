import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openProcessPool } from '../../src/server/base/process-pool';
import { SAMPLES } from '../workbook/fixtures/draft';

const BESIDE = new URL('../../src/server/publishing/workbook-worker.ts', import.meta.url).href;

test('a server that runs from its sources, as in development, starts children from theirs', async () => {
  const pool = openProcessPool('workbook-process', BESIDE, { size: 1, idleTimeoutMs: 60_000 });
  onTestFinished(() => pool.destroy());
  const file = { name: 'kalda.xlsx', bytes: readFileSync(`${SAMPLES}/kalda.xlsx`) };
  expect(await pool.run({ file }, { name: 'read' })).toMatchObject({ ok: true });
});
