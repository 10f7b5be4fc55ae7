import { rmSync } from 'node:fs';
import type { InjectOptions } from 'fastify';
import { createApp } from '../../src/server/app';
import { runJob } from '../../src/server/base/jobs/runner';
import { outboxFolder } from '../../src/server/base/mail/outbox';
import { createMailSender } from '../../src/server/base/mail/sender';
import { readSettings } from '../../src/server/base/settings';
import { linkOrigin } from '../../src/server/base/http/public-origin';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { openStorage } from '../../src/server/installation/open-storage';
import { mailWriters } from '../../src/server/mail-writers';
import { queuePictures, storeSources } from '../../src/server/pictures/queue-pictures';
import { readWorkbook, type ReadWorkbook } from '../../src/workbook/read-workbook';

import type { Draft } from '../workbook/fixtures/draft';
import { catalogueOf, type Files } from '../workbook/fixtures/reading';
import { dumpOf, emptyStorage } from './databases';
import { outboxReader, smtpReader } from './mail';
import { temporaryFolder } from './product';
import { replaceCatalogue } from './publishing';

export const SERVER = 'https://designer.example';
export const KALDA = 'https://pohjakodu.example';
export const KALDA_GERMAN = 'https://pohjakodu-wohnen.example';

export type TestServer = Awaited<ReturnType<typeof openTestServer>>;

/** The real server on a real, empty database, answering in this process. It bakes nothing. */
export async function openTestServer(database = 'SQLite', variables: Record<string, string> = {}) {
  const empty = await emptyStorage(database);
  const environment = { ...empty.settings, PUBLIC_URL: SERVER, RATE_LIMITS: 'off', ...variables };
  const settings = readSettings(environment);
  const storage = await openStorage(settings);
  const log: string[] = [];
  const app = await createApp(settings, storage, { log: { write: (line) => log.push(line) } });

  async function send(request: InjectOptions) {
    const reply = await app.inject(request);
    const isJson = reply.body !== '' && String(reply.headers['content-type']).includes('json');
    const body = isJson ? reply.json() : undefined;
    return {
      status: reply.statusCode,
      headers: reply.headers,
      text: reply.body,
      body,
      data: body?.data,
    };
  }

  const get = (url: string, headers: Record<string, string> = {}) => send({ url, headers });

  const onError = (error: unknown) => app.log.error(error);
  const writers = mailWriters(storage, createCatalogues(storage.db), linkOrigin(settings));
  const sender = createMailSender(storage.db, settings, writers, onError);

  /** Sends the mails that are due, as the server's own workers would. */
  async function deliverMail() {
    for (let job; (job = await sender.claim());) await runJob(storage.db, job, sender.job, onError);
  }

  const readOutbox = outboxReader(outboxFolder(settings));

  return {
    app,
    /** For a command that is to share its database and files. */
    environment,
    settings,
    storage,
    log,
    send,
    get,
    deliverMail,
    /** The mails to this address since the last call for it, oldest first. */
    async newMails(to: string) {
      await deliverMail();
      return (smtpReader(settings.smtpUrl) ?? readOutbox)(to);
    },
    async import(draft: Draft, files: Files = {}) {
      const folder = temporaryFolder({ ...draft.csvFiles(), ...files });
      const result = await readWorkbook(folder).finally(() => rmSync(folder, { recursive: true }));
      const catalogue = catalogueOf(result);
      const report = await replaceCatalogue(storage.db, result as ReadWorkbook, settings.publicUrl);
      if (result.ok) await storeSources(storage.files, result.files);
      return { ...report, catalogue, queued: await queuePictures(storage, catalogue) };
    },
    async layout(apartment: string, origin = KALDA) {
      const [building, number] = apartment.split('-');
      const { data } = await get(
        `/api/start?url=${origin}&building=${building}&apartment=${number}`,
      );
      return data?.layout;
    },
    /** Every row of every table. */
    dump: () => dumpOf(storage.db),
    async close() {
      sender.transport.close();
      await app.close();
      await storage.db.destroy();
      await empty.remove();
    },
  };
}
