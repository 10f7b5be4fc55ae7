import { execFileSync } from 'node:child_process';
import { openBinder } from '../../src/documents/cards/binder';
import { invoiceTable } from '../../src/documents/orders/invoices';
import { purchaseTables } from '../../src/documents/orders/purchases';
import { byCode } from '../../src/domain/by-code';
import { keepHeapSmall } from '../../src/server/base/heap';
import { readSettings, type Settings } from '../../src/server/base/settings';
import type { Storage } from '../../src/server/base/storage';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import type { StoredCatalogue } from '../../src/server/catalogue/stored-catalogue';
import type { Printer } from '../../src/server/files/printer';
import { openStorage } from '../../src/server/installation/open-storage';
import { readBoard } from '../../src/server/reports/board/read-board';
import { readInsights } from '../../src/server/reports/insights/routes';
import { readInvoiceRows } from '../../src/server/reports/invoices/read-rows';
import { gatherList } from '../../src/server/reports/order-list/gather-list';
import { writeList, writeTables } from '../../src/server/reports/order-list/write-list';
import { gatherPurchases } from '../../src/server/reports/purchases/gather-purchases';
import { cardJobs } from '../../src/server/reports/room-cards/card-jobs';
import type { TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { tenTimes } from './support/ten-times';

const BUDGET = { times: 12, megabytes: 500 };
// The board is so quick that its first runs mostly time the compiler.
const RUNS = { board: 12, others: 3 };
const REVISIONS = 5;

type Figures = Record<'milliseconds' | 'megabytes', number>;

type Task = (
  storage: Storage & { settings: Settings },
  catalogue: StoredCatalogue,
) => Promise<unknown>;

const locale = 'en';

const TASKS: Record<string, Task> = {
  board: async (context, catalogue) => JSON.stringify(await readBoard(context, catalogue)),
  'order list': async ({ db }, catalogue) =>
    writeList({ list: await gatherList(db, catalogue), locale, format: 'xlsx' }),
  async 'purchase list'({ db }, catalogue) {
    const list = await gatherPurchases(db, catalogue, { stages: [], buildings: [], sellers: [] });
    return writeTables(purchaseTables({ ...list, catalogue, locale, madeOn: '2030-01-01' }));
  },
  'list to invoice': async ({ db }, catalogue) =>
    writeTables([
      invoiceTable({ ...catalogue, rows: await readInvoiceRows(db, catalogue), locale }),
    ]),
  'page of insights': readInsights,
  async 'PDF of room cards'(storage, { project, apartments }) {
    const request = {
      apartmentIds: apartments.map(({ id }) => id),
      locale,
      origin: 'https://designer.example',
    };
    const { id } = await storage.db
      .insertInto('card_runs')
      .values({
        project_id: project.id,
        request: JSON.stringify(request),
        done: 0,
        total: 0,
        changed_at: '',
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const jobs = cardJobs(storage, createCatalogues(storage.db), PRINTER_IN_PROCESS);
    await jobs.run({ key: String(id), payload: {}, attempts: 1 });
  },
};

/** So that the figures hold the work of the server and of its child. The sample has no pictures. */
const PRINTER_IN_PROCESS = {
  async printCards(head, batches) {
    const binder = await openBinder(head);
    for await (const cards of batches) await binder.add(cards, async () => undefined);
    return binder.save();
  },
} as Printer;

const STAGES = { wiring: ['switches'], tiling: ['wall-tile', 'floor-tile'], finishes: [] };

function withStages(draft: Draft): Draft {
  for (const [stage, groups] of Object.entries<string[]>(STAGES)) {
    draft.add('stages', { stage, name_et: stage });
    draft.rows('groups').forEach(([group], at) => {
      if (groups.includes(group)) draft.set('groups', at + 1, { stage });
    });
  }
  return draft.setting('project', 'change_fee', '75');
}

/** Every buyer is invited, and every order has five revisions. Half still have a stage open. */
async function sell(server: TestServer): Promise<string> {
  const { accountsOn } = await import('../support/accounts');
  const { person } = await import('../support/packages');
  const { call } = accountsOn(server);
  const { apartments, packages, groups } = await createCatalogues(server.storage.db).one({});
  const urban = byCode(packages, 'urban').id;
  const admin = await person(server, { role: 'admin' });
  const body = { apartment_ids: apartments.map(({ id }) => id) };
  await call('inviteBuyers', { token: admin.token, params: { project: 'kalda' }, body });
  const switches = byCode(groups, 'switches').options.map(({ material }) => material);

  for (const [index, { id, buyers, variants }] of apartments.entries()) {
    const { token } = await person(server, { email: buyers[0] });
    const place = { apartment_id: id, apartment_layout_id: variants[0].id };
    const stages = Object.keys(STAGES).slice(0, 2 + (index % 2));
    let order;
    for (let follows = 0; follows < REVISIONS; follows += 1) {
      const held = order?.lines.find(({ group }) => group === 'switches');
      const choice = { ...held, material: switches.find((code) => code !== held?.material) };
      const reply = stages[follows]
        ? await call('confirmPackage', {
            token,
            body: { ...place, package_id: urban, selected_locale: 'en', stage: stages[follows] },
          })
        : await call('drawUpChange', {
            ...{ token: admin.token, params: { id } },
            body: { follows, choices: [choice], for_buyer: true },
          });
      order = reply.data?.order;
      if (order?.revisions.length !== follows + 1) throw new Error(reply.text);
    }
  }
  return `${apartments.length} apartments, each with ${REVISIONS} revisions`;
}

/** Gives every apartment a buyer of its own. */
function allSold(draft: Draft): Draft {
  const [header, ...rows] = draft.rows('apartments');
  for (const [at, row] of rows.entries()) {
    row[header.indexOf('status')] = 'sold';
    row[header.indexOf('buyers')] = `buyer-${at}@example.com`;
  }
  return draft;
}

/** Processor time to the last byte. As on a server the catalogue is in memory, but no order is. */
async function time(task: string, DATA_DIR: string): Promise<number> {
  const settings = readSettings({ DATA_DIR });
  const { db, files } = await openStorage(settings);
  const catalogue = await createCatalogues(db).one({});
  const start = process.cpuUsage();
  await TASKS[task]({ db, files, settings }, catalogue);
  const { user, system } = process.cpuUsage(start);
  await db.destroy();
  return (user + system) / 1000;
}

async function openSold(draft: Draft): Promise<TestServer> {
  // Loaded here, so that the processes that are measured do without the test server.
  const { openTestServer } = await import('../support/server');
  const server = await openTestServer();
  await server.import(allSold(withStages(draft)));
  console.log(await sell(server));
  return server;
}

/** In a process of its own, so that the peak of memory is that task's. */
function measure(task: string, { settings }: TestServer): Figures {
  const args = [...process.execArgv, import.meta.filename, task, settings.dataDir];
  return JSON.parse(execFileSync(process.execPath, args).toString());
}

const told = ({ milliseconds, megabytes }: Figures) =>
  `${milliseconds.toFixed(0)} ms and ${megabytes.toFixed(0)} MB`;

const [task, dataDir] = process.argv.slice(2);
if (task) {
  // As the server, its children and the commands do.
  keepHeapSmall();
  const times = [];
  while (times.length < (RUNS[task] ?? RUNS.others)) times.push(await time(task, dataDir));
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ milliseconds: Math.min(...times), megabytes }));
} else {
  const servers = [await openSold(new Draft('kalda')), await openSold(tenTimes())];
  for (const name of Object.keys(TASKS)) {
    // One straight after the other, since a shared machine's speed drifts within minutes.
    const [sample, large] = servers.map((server) => measure(name, server));
    const ratio = large.milliseconds / sample.milliseconds;
    console.log(
      `The ${name}: ${told(sample)}, then ${told(large)}. ${ratio.toFixed(1)} times as long.`,
    );
    if (ratio > BUDGET.times || large.megabytes >= BUDGET.megabytes) process.exitCode = 1;
  }
  for (const server of servers) await server.close();
  console.log(`The budget is ${BUDGET.times} times, and ${BUDGET.megabytes} MB.`);
}
