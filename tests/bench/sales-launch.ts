import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { choose, defaultPackage, startDesign } from '../../src/domain/design/choose';
import { roomLayers } from '../../src/domain/design/overlays';
import { quote } from '../../src/domain/design/quote';
import { hashPassword } from '../../src/server/accounts/passwords';
import { orderOfApartment } from '../../src/server/orders/stored-order';
import { PASSWORD } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { startSmtpServer } from '../support/mail';
import { overHttp } from '../support/over-http';
import { person } from '../support/packages';
import { runProduct, startServe, temporaryFolder } from '../support/product';
import { KALDA, openTestServer } from '../support/server';
import { officeOn } from '../support/workbooks';
import { percentile } from './support/percentile';

// `npm run bench -- sales-launch 50` is a shorter launch at the same pace.
const BUYERS = Number(process.argv[2] ?? 500);
/** One at a time, before the launch. */
const LONE_BUYERS = 20;
const ARRIVAL_MS = 540;
const THINKING_MS = 4_000;
const PUBLISHING_PAUSE_MS = 30_000;
const MOST_SECONDS = 300;
const RECEIPTS_PATIENCE_MS = 15 * 60_000;
const DEMO = join(import.meta.dirname, '../../demo/workbook');

const emailOf = (number: number) => `launch-${number}@example.com`;

/** The demo's project with one more building, all of it sold. */
function launchWorkbook() {
  const folder = temporaryFolder();
  cpSync(DEMO, folder, { recursive: true });
  const layouts = ['1A', '2A', '3A|3B'];
  const rows = Array.from(
    { length: BUYERS + LONE_BUYERS },
    (_, number) => `L,${number},${layouts[number % 3]},sold,${emailOf(number)},\n`,
  );
  writeFileSync(join(folder, 'apartments.csv'), rows.join(''), { flag: 'a' });
  return folder;
}

/** With a new price for a floor that no buyer here chooses. */
function repriced(folder: string, round: number) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const contents = Object.fromEntries(
    files.map((file) => [relative(folder, file), readFileSync(file)]),
  );
  const materials = contents['materials.csv'].toString();
  const price = `,49.${String(36 + round)},`;
  contents['materials.csv'] = Buffer.from(materials.replace(',49.35,', price));
  return zipSync(contents, { level: 0 });
}

function stopwatch() {
  const times: Record<string, number[]> = {};
  async function timed(step: string, ask: () => Promise<{ status: number; text: string; data }>) {
    const start = performance.now();
    const { status, text, data } = await ask();
    if (status !== 200) throw new Error(`${step}: ${status} ${text}`);
    (times[step] ??= []).push(performance.now() - start);
    return data;
  }
  return { times, timed };
}

/** Gives the apartment and the total that the buyer saw. Each step may reach another instance. */
async function buy(number: number, server, timed, pause: number) {
  const headers = { 'x-forwarded-for': `198.18.${number >> 8}.${number & 255}`, origin: KALDA };
  const start = `/api/start?url=${KALDA}&building=L&apartment=${number}`;
  await timed('First room', () => server().get(`${start}&rooms=first`, headers));
  const { layout, company } = await timed('All rooms', () => server().get(start, headers));

  const { priceList, rooms, groups } = layout;
  const room = rooms[number % rooms.length];
  let design = startDesign(
    priceList,
    defaultPackage<{ code: string; isDefault: boolean }>(layout.packages).code,
  );
  const wishes = [{ room: rooms[0].code, group: 'floor', material: 'FL-002' }];
  const walls = groups.find(({ code }) => code === 'wall').options;
  wishes.push({ room: room.code, group: 'wall', material: walls[number % walls.length].material });
  const selections = wishes.flatMap((wish) => {
    const result = choose(priceList, design, wish);
    if (!result.ok) return [];
    design = result.design;
    const { options } = groups.find(({ code }) => code === wish.group);
    const tab_id = rooms.find(({ code }) => code === wish.room).id;
    return { tab_id, selection_id: options.find((one) => one.material === wish.material).id };
  });
  for (const { phone } of rooms.flatMap((shown) => roomLayers<{ phone: string }>(shown, design))) {
    await timed('A picture', () => server().get(phone, headers));
  }
  await sleep(pause);

  const login = { email: emailOf(number), password: PASSWORD, company_id: company.id };
  const { token } = await timed('Log in', () => server().call('login', { body: login, headers }));
  const call = (step: string, name: string, options: object) =>
    timed(step, () => server().call(name, { token, headers, ...options }));
  const place = { apartment_layout_id: layout.id };
  await call('Holdings', 'holdings', { query: place });
  const saved = await call('Save', 'savePackage', {
    body: { ...place, package_id: 'custom', name: 'Ours', selections },
  });
  await sleep(pause);

  const cents = quote(priceList, design).total_cents;
  await call('Confirm', 'confirmPackage', {
    body: {
      ...{ ...place, apartment_id: layout.apartment.id, package_id: saved.package.id },
      ...{ selected_locale: 'en', expected_total_cents: cents },
    },
  });
  return { apartmentId: layout.apartment.id, cents, email: emailOf(number) };
}

async function launch(database: string, instances: number) {
  const receipts: string[] = [];
  const smtp = await startSmtpServer({
    onMail({ to, attachments }) {
      if (attachments.length > 0) receipts.push(to);
      smtp.mails.length = 0;
    },
  });
  const site = await openTestServer(database, { SMTP_URL: smtp.url, RATE_LIMITS: '1' });
  const workbook = launchWorkbook();
  const { BAKED_FILES } = process.env;
  const { DATA_DIR } = site.environment;
  if (BAKED_FILES)
    cpSync(join(BAKED_FILES, 'pictures'), join(DATA_DIR, 'files/pictures'), { recursive: true });
  const imported = await runProduct(['import', workbook], site.environment);
  if (imported.code !== 0) throw new Error(imported.stderr);
  const password_hash = await hashPassword(PASSWORD);
  for (let number = 0; number < BUYERS + LONE_BUYERS; number++) {
    await person(site, { email: emailOf(number), password_hash });
  }
  const admin = await person(site, { role: 'admin' });
  const processes = [];
  while (processes.length < instances) processes.push(await startServe(site.environment));
  let calls = 0;
  const server = () => overHttp(site, () => processes[calls++ % instances].origin);
  async function awaitReceipts(count: number) {
    const patience = AbortSignal.timeout(RECEIPTS_PATIENCE_MS);
    while (receipts.length < count && !patience.aborted) await sleep(100);
  }

  try {
    const [idle, busy] = [stopwatch(), stopwatch()];
    for (let at = 0; at < LONE_BUYERS; at++) {
      await buy(BUYERS + at, server, idle.timed, 0);
      await awaitReceipts(at + 1);
    }

    const began = performance.now();
    const seconds = () => Math.round((performance.now() - began) / 1000);
    let [isOver, publishes] = [false, 0];
    async function keepPublishing() {
      while (!isOver) {
        const office = officeOn(server(), admin);
        const uploaded = await office.upload(repriced(workbook, publishes), 'kalda.zip');
        await busy.timed('Publish', () => office.publish(uploaded));
        publishes++;
        for (let waited = 0; waited < PUBLISHING_PAUSE_MS && !isOver; waited += 100)
          await sleep(100);
      }
    }
    const staff = keepPublishing().catch((error) => error);
    const outcomes = await Promise.allSettled(
      Array.from({ length: BUYERS }, async (_, number) => {
        await sleep(number * ARRIVAL_MS);
        return buy(number, server, busy.timed, THINKING_MS);
      }),
    );
    const confirmedAfter = seconds();
    isOver = true;
    const errors = [...outcomes.map((outcome) => outcome['reason']), await staff].filter(Boolean);
    const bought = outcomes.flatMap((outcome) => outcome['value'] ?? []);
    await awaitReceipts(LONE_BUYERS + bought.length);

    let whole = 0;
    for (const { apartmentId, cents, email } of bought) {
      const order = await orderOfApartment(site.storage.db, apartmentId);
      const isMailedOnce = receipts.filter((to) => to === email).length === 1;
      if (order?.revisions.length === 1 && order.sheet.totalCents === cents && isMailedOnce)
        whole++;
    }
    const megabytes = processes.map(({ pid }) =>
      Math.round(
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024,
      ),
    );
    console.log(
      `${database}, ${instances === 1 ? 'one instance' : `${instances} instances`}: ${BUYERS} buyers in ${confirmedAfter} s (at most ${MOST_SECONDS}), beside ${publishes} publishes, with ${errors.length} errors\n` +
        `  ${whole} have one order at the total that they saw, and one receipt. The last left after ${seconds()} s. Peak memory: ${megabytes.join(' and ')} MB`,
    );
    for (const [step, times] of Object.entries(idle.times)) {
      const [alone, crowded] = [
        percentile(times, 0.95),
        percentile(busy.times[step] ?? [NaN], 0.95),
      ];
      console.log(
        `  ${step}, p95: ${crowded.toFixed(0)} ms, idle ${alone.toFixed(0)} ms; ratio ${(crowded / alone).toFixed(2)}`,
      );
    }
    for (const error of errors.slice(0, 5)) console.log(`  ${error}`);
    if (errors.length > 0 || whole < BUYERS || confirmedAfter > MOST_SECONDS) process.exitCode = 1;
  } finally {
    await Promise.all(processes.map(({ stop }) => stop()));
    await site.close();
    await smtp.stop();
    rmSync(workbook, { recursive: true });
  }
}

await launch('SQLite', 1);
if (DATABASES.includes('PostgreSQL')) await launch('PostgreSQL', 2);
else console.log('Left out: two instances with PostgreSQL, which need TEST_DATABASE_URL.');
