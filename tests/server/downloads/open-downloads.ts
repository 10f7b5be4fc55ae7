import { byCode } from '../../../src/domain/by-code';
import { claimNext } from '../../../src/server/base/jobs/queue';
import { runJob } from '../../../src/server/base/jobs/runner';
import { openPrinter } from '../../../src/server/files/printer';
import { ORDER_JOB, orderJobs } from '../../../src/server/orders/order-pdf';
import { accountsOn } from '../../support/accounts';
import { openTestServer, type TestServer } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';

type Coded = { id: number; code: string };

export type Downloads = Awaited<ReturnType<typeof openDownloads>>;

/** With no room pictures, so that nothing waits for baking. A-1 has a co-buyer and a bad address. */
export function kalda() {
  return new Draft('kalda')
    .dropColumn('rooms', 'scene')
    .set('apartments', 2, { buyers: 'buyer-a1@example.com|nobody@example.com|co@example.com' });
}

export function printingOn({ storage, app }: TestServer) {
  const printer = openPrinter(storage);
  /** Runs the jobs of one kind that are due, as the server's own workers would. */
  async function work(kind: typeof ORDER_JOB) {
    const jobs = orderJobs(storage, printer);
    for (let job; (job = await claimNext(storage.db, [kind]));) {
      await runJob(storage.db, job, jobs, (error) => app.log.error(error));
    }
  }
  return { printer, work };
}

export async function openDownloads(
  database: string,
  variables: Record<string, string> = {},
  draft = kalda(),
) {
  const server = await openTestServer(database, variables);
  await server.import(draft);
  const { storage } = server;
  const accounts = accountsOn(server);
  const { printer, work } = printingOn(server);

  const admin = await accounts.verified();
  await storage.db.updateTable('users').set({ role: 'admin' }).where('id', '=', admin.id).execute();

  /** The buyer of an apartment, with its urban package saved under this name. */
  async function buyerOf(apartment: string, name = 'Our home') {
    const user = await accounts.verified(
      `buyer-${apartment.replace('-', '').toLowerCase()}@example.com`,
    );
    const { token } = user;
    const layout = await server.layout(apartment);
    const place = { apartment_layout_id: layout.id };
    const start = byCode<Coded>(layout.packages, 'urban');
    const design = { ...place, package_id: 'custom', from_package_id: start.id, name };
    const { id } = (await accounts.call('savePackage', { token, body: design })).data.package;
    const body = { ...place, apartment_id: layout.apartment.id, package_id: id };
    return {
      ...user,
      layout,
      design,
      packageId: id as number,
      askForPdf: (caller = token, query = {}) =>
        accounts.call('packagePdf', { token: caller, params: { id }, query }),
      async confirm(selected_locale = 'en') {
        const reply = await accounts.call('confirmPackage', {
          token,
          body: { ...body, selected_locale },
        });
        return reply.data.order as { id: number; total_cents: number };
      },
    };
  }

  /** Puts a priced special solution in the first slot, and gives its id. */
  async function addSpecial({ layout, packageId }: Awaited<ReturnType<typeof buyerOf>>) {
    const { token } = admin;
    const { room, group } = layout.priceList.slots[0];
    const slot = {
      tab_id: byCode<Coded>(layout.rooms, room).id,
      selection_group_id: byCode<Coded>(layout.groups, group).id,
      package_id: packageId,
    };
    const id = (await accounts.call('createSpecial', { token, body: slot })).data.selection_id;
    const body = { selectedLocale: 'en', label: 'Own choice', unit_price: '3 200,55' };
    await accounts.call('updateSpecial', { token, params: { id }, body });
    return id as number;
  }

  return {
    server,
    accounts,
    admin,
    printer,
    buyerOf,
    addSpecial,
    work,
    /** As a browser that navigates there: with no token. */
    follow: (reply: { data: { url: string } }) => server.app.inject(reply.data.url),
    async close() {
      await printer.close();
      await server.close();
    },
  };
}
