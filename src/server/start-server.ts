import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { createApp, type AppOptions } from './app';
import { prepareDraining } from './base/http/draining';
import { listeningOrigin } from './base/http/public-origin';
import { MINUTE, SECOND } from './base/instants';
import { repeat } from './base/jobs/repeat';
import { together } from './base/jobs/runner';
import { logWorkerErrors } from './base/log';
import { checkMailSettings, startMailSender } from './base/mail/start-sender';
import { SettingsError, type Settings } from './base/settings';
import type { Storage } from './base/storage';
import { queueReminders } from './buyers/reminders';
import { createCatalogues, type Catalogues } from './catalogue/catalogues';
import { startHousekeeping } from './housekeeping/start-housekeeping';
import { startDelivering } from './integrations/deliver';
import { mailWriters } from './mail-writers';
import { queueDailyMails } from './notices/daily-mail';
import { startPrinting } from './orders/order-pdf';
import { queuePictures } from './pictures/queue-pictures';
import { startBaking } from './pictures/start-baking';
import { startPrintingCards } from './reports/room-cards/card-jobs';
import { keepScripts } from './site/kept-scripts';

const DRAINING_MS = 20 * SECOND;

export interface RunningServer {
  /** Where it listens. */
  origin: string;
  /** The keys of the pictures that were still to bake when it started. */
  queuedPictures: string[];
  /** Finishes the requests in flight, and hands unfinished jobs back. */
  stop(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  storage: Storage,
  options: AppOptions = {},
): Promise<RunningServer> {
  await checkMailSettings(settings);
  const catalogues = createCatalogues(storage.db);
  const queuedPictures = await queueMissingPictures(storage, catalogues);
  await keepScripts(storage.files);
  const app = await createApp(settings, storage, { ...options, catalogues });
  const drain = prepareDraining(app);
  const origin = await listen(app, settings);
  const onError = logWorkerErrors(app.log);
  const writers = mailWriters(storage, catalogues, settings.publicUrl ?? origin);
  const workers = together([
    startBaking(storage, onError),
    startPrinting(storage, onError),
    startPrintingCards(storage, catalogues, onError),
    await startMailSender(storage.db, settings, writers, app.log),
    repeat(MINUTE, () => queueReminders({ db: storage.db, catalogues }, settings), onError),
    repeat(MINUTE, () => queueDailyMails({ db: storage.db, catalogues }), onError),
    startDelivering(storage.db, settings, onError),
    startHousekeeping(storage, settings, onError),
  ]);
  return {
    origin,
    queuedPictures,
    async stop() {
      const requests = await drain(DRAINING_MS);
      if (requests > 0) app.log.warn({ requests }, 'Stopping has cut off unfinished requests');
      await app.close();
      await workers.stop();
    },
  };
}

/** A new baker version or a lost file store changes what is missing without any import. */
async function queueMissingPictures(
  { db, files }: Storage,
  catalogues: Catalogues,
): Promise<string[]> {
  // One listing, where a bucket would otherwise be asked about every picture.
  const baked = new Set(await files.list('pictures'));
  const has = (key: string): Promise<boolean> => Promise.resolve(baked.has(key));
  const listed = { db, files: { ...files, has, list: () => Promise.resolve([...baked]) } };
  const keys: string[] = [];
  for (const catalogue of await catalogues.list({})) {
    keys.push(...(await queuePictures(listed, catalogue)));
  }
  return [...new Set(keys)];
}

/** Gives the origin that it listens at, which tells the port when 0 was asked for. */
export async function listen(
  app: FastifyInstance,
  { host, port }: Pick<Settings, 'host' | 'port'>,
): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new SettingsError(`Cannot listen on ${host}, port ${port}: ${reason}`, { cause });
  }
  return listeningOrigin({ host, port: (app.server.address() as AddressInfo).port });
}
