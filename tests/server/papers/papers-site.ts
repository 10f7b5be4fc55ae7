import Papa from 'papaparse';
import type { EndpointName } from '../../../src/contract/endpoints';
import { claimNext } from '../../../src/server/base/jobs/queue';
import { runJob } from '../../../src/server/base/jobs/runner';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { openPrinter, type Printer } from '../../../src/server/files/printer';
import { cardJobs, CARDS_JOB } from '../../../src/server/reports/room-cards/card-jobs';
import { readPdf } from '../../support/pdf';
import { sadama } from '../../workbook/fixtures/sadama';
import { openSadama } from '../orders-site';

export type PapersSite = Awaited<ReturnType<typeof openPapers>>;

/** With no room pictures, so that nothing waits for baking, and with sockets at 72 € and 95 €. */
export const plainSadama = () =>
  sadama()
    .dropColumn('rooms', 'scene')
    .change('materials', 'EL-2', { unit_price: '38.5' })
    .change('materials', 'EL-U', { unit_price: '61.5' });

/** From `room/group=material*count`. */
export const wanted = (...choices: string[]) =>
  choices.map((choice) => {
    const [room, group, material, count] = choice.split(/[/=*]/);
    return { room, group, material, count: count === undefined ? undefined : Number(count) };
  });

export const rowsOfCsv = (text: string) =>
  Papa.parse<Record<string, string>>(text.trim(), { header: true }).data;

/** The sample with stages, and the office's calls as its admin makes them. */
export async function openPapers(database: string, draft = plainSadama(), variables = {}) {
  const site = await openSadama(database, draft, variables);
  const { server, admin } = site;
  const { storage } = server;
  const printer = openPrinter(storage);

  const ask = (name: EndpointName, body?: object, id = 0, headers = {}) =>
    site.call(name, { token: admin.token, params: { project: 'sadama', id }, body, headers });

  /** As a browser that navigates there: with no token. */
  async function download(reply: { data?: { url: string }; text: string }) {
    if (!reply.data?.url) throw new Error(reply.text);
    return server.app.inject(reply.data.url);
  }

  /** Runs the jobs that are due, as the server's own worker would. */
  async function printCards(by: Printer = printer) {
    const jobs = cardJobs(storage, createCatalogues(storage.db), by);
    for (let job; (job = await claimNext(storage.db, [CARDS_JOB]));) {
      await runJob(storage.db, job, jobs, (error) => server.app.log.error(error));
    }
  }

  return {
    ...{ ...site, ask, download, printer, printCards },
    async cardsPdf(which: object) {
      const { id } = (await ask('printRoomCards', which)).data;
      await printCards();
      return readPdf((await download(await ask('roomCardsProgress', undefined, id))).rawPayload);
    },
    async close() {
      await printer.close();
      await server.close();
    },
  };
}
