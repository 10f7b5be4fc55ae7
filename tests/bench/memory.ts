import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { PATHS } from '../../src/contract/endpoints';
import { readSettings } from '../../src/server/base/settings';
import { downloadReply } from '../../src/server/files/signed-links';
import { openStorage } from '../../src/server/installation/open-storage';
import { childrenOf } from '../operating/children';
import { ALL_BAKED, startProduct, temporaryFolder } from '../support/product';

const MOST_MEGABYTES = 120;
const SAMPLE_MS = 10;
const STALL_MS = 5_000;

const DATA_DIR = temporaryFolder();
const { BAKED_FILES } = process.env;
if (BAKED_FILES) cpSync(BAKED_FILES, `${DATA_DIR}/files`, { recursive: true });

/** Not the pages of Node.js itself, which a child shares with its parent. */
function megabytesOf(pid: number) {
  try {
    return Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    return 0;
  }
}

/** Each on a new server, so that none finds memory that the one before has freed. */
async function measure(name: string, prepare: (server: string) => Promise<() => Promise<unknown>>) {
  const demo = await startProduct(['demo', '--empty'], { DATA_DIR }, /page +(\S+)\/\?/);
  try {
    const work = await prepare(demo.match[1]);
    await setTimeout(1_000);
    const sample = () => {
      const own = megabytesOf(demo.pid);
      return [own, childrenOf(demo.pid).reduce((sum, pid) => sum + megabytesOf(pid), own)];
    };
    const [baseline] = sample();
    const samples = [sample()];
    const timer = setInterval(() => samples.push(sample()), SAMPLE_MS);
    await work().finally(() => clearInterval(timer));
    const [own, all] = [0, 1].map((at) => Math.max(...samples.map((one) => one[at])) - baseline);
    console.log(
      `${name}: ${all.toFixed(0)} MB more, ${own.toFixed(0)} of them in the server's own process. Idle: ${baseline.toFixed(0)} MB.`,
    );
    if (all >= MOST_MEGABYTES) process.exitCode = 1;
  } finally {
    await demo.stop();
  }
}

async function firstVisits(server: string) {
  const start = `${server}${PATHS.start}?company=pohjakodu&project=kalda&building=A&apartment=2`;
  const { layout } = (await (await fetch(start)).json()).data;
  const place = `project=${layout.project.id}&apartment_layout_id=${layout.id}`;
  const shortened = await fetch(server + PATHS.shortLink, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ url: `${server}/en/${layout.packages[0].code}/living?${place}` }),
  });
  const { image } = (await shortened.json()).data;
  async function visit() {
    const reply = await fetch(image);
    if (!reply.ok) throw new Error(await reply.text());
    await reply.arrayBuffer();
  }
  return () => Promise.all(Array.from({ length: 30 }, visit));
}

async function stalledDownloads(server: string) {
  const { db, files } = await openStorage(readSettings({ DATA_DIR }));
  const file = { file: 'attachments/large', name: 'large.pdf', type: 'application/pdf' };
  await files.put(file.file, randomBytes(20 * 2 ** 20));
  const { url } = (await downloadReply(db, { serverOrigin: '', locale: 'en' }, file)).data;
  await db.destroy();
  async function stall() {
    const socket = connect(Number(new URL(server).port), '127.0.0.1');
    socket.write(`GET ${url} HTTP/1.1\r\nhost: localhost\r\n\r\n`);
    await once(socket, 'readable');
    const status = String(socket.read(12));
    if (status !== 'HTTP/1.1 200') throw new Error(status);
    await setTimeout(STALL_MS);
    socket.destroy();
  }
  return () => Promise.all(Array.from({ length: 40 }, stall));
}

try {
  const first = await startProduct(['demo', '--empty'], { DATA_DIR }, /The demo is running/);
  // BAKED_FILES may lack some, and a baker would count as growth.
  await setTimeout(1_000);
  if (childrenOf(first.pid).length > 0) await first.printed(ALL_BAKED);
  await first.stop();
  rmSync(`${DATA_DIR}/files/flattened`, { recursive: true, force: true });
  await measure("Thirty first visits to a link's picture", firstVisits);
  await measure('Forty stalled downloads of 20 MB', stalledDownloads);
  console.log(`Each may grow the server, with its children, by under ${MOST_MEGABYTES} MB.`);
} finally {
  rmSync(DATA_DIR, { recursive: true });
}
