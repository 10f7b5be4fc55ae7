import { cpSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { PATHS } from '../../src/contract/endpoints';
import { startProduct, temporaryFolder } from '../support/product';
import { PLANS } from '../workbook/fixtures/pdf';
import { percentile } from './support/percentile';
import { tenTimes } from './support/ten-times';

/** A PDF, an order list or an import takes seconds. A request that waited for one would show. */
const LONGEST_MS = 500;
const PAUSE_MS = 10;
const WATCH_MS = 6_000;

const DATA_DIR = temporaryFolder();
const { BAKED_FILES } = process.env;
if (BAKED_FILES) cpSync(BAKED_FILES, `${DATA_DIR}/files`, { recursive: true });
const demo = await startProduct(
  ['demo', '--empty'],
  { DATA_DIR, RATE_LIMITS: 'off' },
  /page +(\S+)\/\?/,
);
if (!BAKED_FILES) await demo.printed(/Baking pictures \S+ (\d+)\/\1\b/);
const server = demo.match[1];
const firstRoom = `${server}${PATHS.start}?company=pohjakodu&project=kalda&building=A&apartment=2`;

async function post(path: string, body: object, token = '') {
  const isForm = body instanceof FormData;
  const reply = await fetch(server + path, {
    method: 'POST',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!isForm && { 'content-type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return (await reply.json()).data;
}

async function download({ url }: { url: string }) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url}: ${await reply.text()}`);
  await reply.arrayBuffer();
}

/** Asks for the first room over and over, for as long as the work lasts. */
async function watch(name: string, work: () => Promise<unknown>) {
  let isDone = false;
  const began = performance.now();
  const working = work().finally(() => (isDone = true));
  const waits = [];
  while (!isDone) {
    const start = performance.now();
    await download({ url: firstRoom });
    waits.push(performance.now() - start);
    await setTimeout(PAUSE_MS);
  }
  await working;
  const [seconds, longest] = [(performance.now() - began) / 1000, Math.max(...waits)];
  console.log(
    `${name}, ${seconds.toFixed(1)} s: p95 ${percentile(waits, 0.95).toFixed(0)} ms, longest ${longest.toFixed(0)} ms`,
  );
  if (longest > LONGEST_MS) process.exitCode = 1;
}

try {
  const { layout, company } = (await (await fetch(firstRoom)).json()).data;
  const login = { email: 'admin@example.com', password: 'demo-admin-1', company_id: company.id };
  const { token } = await post(PATHS.login, login);
  const design = { apartment_layout_id: layout.id, package_id: 'custom' };
  const sheets = Object.entries(tenTimes().setting('project', 'id', 'large').csvFiles());
  const zip = zipSync(Object.fromEntries(sheets.map(([name, csv]) => [name, Buffer.from(csv)])));
  const form = new FormData();
  form.append('file', new Blob([zip]), 'large.zip');

  await watch('Idle', () => setTimeout(WATCH_MS));
  await watch('Eight PDFs at once', () =>
    Promise.all(
      Array.from({ length: 8 }, async () => download(await post(PATHS.designPdf, design, token))),
    ),
  );
  await watch("Drawing a PDF's four plans", async () => {
    const plans = new FormData();
    plans.append('file', new Blob([PLANS]), 'plans.pdf');
    const { pdf } = await post(PATHS.uploadDraftPicture, plans, token);
    for (const page of ['1', '2', '3', '4']) {
      const path = PATHS.keepPdfPage.replace(':pdf', pdf).replace(':page', page);
      const { problem } = await post(`${path}?name=plans.pdf`, {}, token);
      if (problem) throw new Error(problem);
    }
  });
  await watch('Uploading and publishing ten times the sample', async () => {
    const { id, preview, problems } = await post(PATHS.uploadWorkbook, form, token);
    if (problems) throw new Error(JSON.stringify(problems));
    const answers = { digest: preview.digest, accept: ['twin'] };
    await post(PATHS.publishWorkbook.replace(':id', id), answers, token);
  });
  await watch('Baking its pictures', () => setTimeout(WATCH_MS));
  await watch('Its order list, while baking', async () =>
    download(await post(PATHS.orderList.replace(':project', 'large'), { format: 'xlsx' }, token)),
  );
  console.log(`The first room's call may wait ${LONGEST_MS} ms at most.`);
} finally {
  await demo.stop();
  rmSync(DATA_DIR, { recursive: true });
}
