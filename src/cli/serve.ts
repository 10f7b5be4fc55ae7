import { once } from 'node:events';
import { Command } from 'commander';
import { keepHeapSmall } from '../server/base/heap';
import { SECOND } from '../server/base/instants';
import { outboxFolder } from '../server/base/mail/outbox';
import { isOutage } from '../server/base/outage';
import { readSettings, type Settings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { offerSetUp, SET_UP_HOURS } from '../server/set-up/links';
import { startServer, type RunningServer } from '../server/start-server';
import { showBaking } from './baking-progress';
import { withStorage } from './with-storage';

/** Past this, something that is away is being waited for. Leases bring its jobs back. */
const LONGEST_STOP_MS = 40 * SECOND;

export function serveCommand(): Command {
  return new Command('serve')
    .description("run the API, the element's files and the host page")
    .action(async () => {
      const settings = readSettings(process.env);
      await withStorage(settings, (storage) => serve(settings, storage), 'prompt', { by: 'serve' });
      // A job that was handed back may still hold a connection to a silent mail server.
      setTimeout(() => process.exit(), SECOND).unref();
    });
}

async function serve(settings: Settings, storage: Storage): Promise<void> {
  const { s3, databaseUrl, dataDir, publicUrl } = settings;
  keepHeapSmall();
  const server = await startServer(settings, storage);
  const setUp = await offerSetUp(storage.db, publicUrl ?? server.origin);
  // Whoever reads these lines may signal at once, and the link must still be withdrawn.
  const served = serveUntilSignalled(server, storage);
  console.log(`Home Designer is listening at ${server.origin}`);
  console.log(`Database: ${databaseUrl ? 'PostgreSQL' : 'SQLite'}`);
  console.log(`Data folder: ${dataDir}`);
  if (s3) console.log(`Files: ${s3.url}/${s3.prefix}`);
  console.log(describeMail(settings));
  if (!publicUrl)
    console.log(`PUBLIC_URL is not set, so mailed links may lead to ${server.origin}`);
  if (setUp) {
    console.log(
      `\nThere is no admin yet. Open this link to set up. It works once, within ${SET_UP_HOURS} hours:\n${setUp.url}\n`,
    );
  }
  await served;
  // With the database away, the link is left to expire.
  await setUp?.withdraw().catch((error: unknown) => isOutage(error) || console.error(error));
}

/** Never the whole of SMTP_URL, which may hold a password. */
export function describeMail(settings: Settings): string {
  return settings.smtpUrl
    ? `Mail is sent through ${new URL(settings.smtpUrl).host}`
    : `SMTP_URL is not set, so mail is written as .eml files to ${outboxFolder(settings)}`;
}

export async function serveUntilSignalled(server: RunningServer, storage: Storage): Promise<void> {
  const stopping = new AbortController();
  const progress = showBaking(storage.db, server.queuedPictures, stopping.signal).catch(
    // The workers log an outage, and bake on after it.
    (error: unknown) => isOutage(error) || console.error(error),
  );
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  console.log('Stopping');
  setTimeout(() => {
    console.error('Stopping took too long, and was cut short.');
    process.exit(1);
  }, LONGEST_STOP_MS).unref();
  stopping.abort();
  await Promise.all([progress, server.stop()]);
}
