import { Command } from 'commander';
import getPort from 'get-port';
import { linkOrigin } from '../server/base/http/public-origin';
import { outboxFolder } from '../server/base/mail/outbox';
import { packagePath } from '../server/base/package-files';
import { readSettings, type Settings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { sourceKey } from '../server/pictures/file-keys';
import { startServer } from '../server/start-server';
import type { ReadWorkbook } from '../workbook/read-workbook';
import { prepareDemo } from './demo-data';
import { startHistory } from './demo-history/start-history';
import { DEMO_LOGINS, hasHistoryLogin, HISTORY_LOGIN } from './demo-logins';
import { startDemoSite } from './demo-site';
import { loadWorkbook } from './load-workbook';
import { describeMail, serveUntilSignalled } from './serve';
import { MAILBOX_PATH, serveMailbox } from './stand-ins/mailbox';
import { startStandInProvider } from './stand-ins/provider';
import { withStorage } from './with-storage';

const DATA_DIR = 'data/demo';

export function demoCommand(): Command {
  return new Command('demo')
    .description("run an invented developer's site with the designer in it")
    .option('--site <origin>', 'serve no site, because it already runs at this origin')
    .option('--empty', 'begin a new demo with no orders, requests or leads')
    .action(runDemo);
}

async function runDemo(options: { site?: string; empty?: boolean }): Promise<void> {
  const given = readSettings({ DATA_DIR, ...process.env });
  const { host } = given;
  const isPortChosen = Boolean(process.env.PORT) && given.port !== 0;
  const port = isPortChosen ? given.port : await getPort({ host, port: given.port });
  const settings = { ...given, port, hasMailbox: true };
  const workbook = await loadWorkbook(packagePath('demo/workbook'), { showWarnings: false });
  const sources = [...workbook.files.keys()].map(sourceKey);

  async function run(storage: Storage): Promise<void> {
    const provider = await startStandInProvider({ host, serverOrigin: linkOrigin(settings) });
    const social = { ...readSettings(provider.variables).social, ...settings.social };
    let site: Awaited<ReturnType<typeof startDemoSite>> | undefined;
    try {
      site = options.site ? undefined : await startDemoSite(settings);
      const siteOrigin = site?.origin ?? new URL(options.site ?? '').origin;
      await serveDemo({ ...settings, social }, storage, workbook, { siteOrigin, ...options });
    } finally {
      await Promise.all([site?.stop(), provider.stop()]);
    }
  }
  await withStorage(settings, run, 'patient', { by: 'demo', sources });
}

async function serveDemo(
  settings: Settings,
  storage: Storage,
  workbook: ReadWorkbook,
  { siteOrigin, empty }: { siteOrigin: string; empty?: boolean },
): Promise<void> {
  const { projectId, isNew } = await prepareDemo(storage, workbook, siteOrigin, settings.publicUrl);
  const server = await startServer(settings, storage, {
    addRoutes: settings.smtpUrl ? undefined : (app) => serveMailbox(app, outboxFolder(settings)),
  });
  const isHistoryDue = isNew && !empty;
  const hasHistory = isHistoryDue || (await hasHistoryLogin(storage.db));
  const lines = [
    'The demo is running. Its developer, apartments and prices are invented.\n',
    `  Marketing site  ${siteOrigin}/`,
    `  Hosted page     ${server.origin}/?project=${projectId}`,
    `  Playground      ${siteOrigin}/playground.html`,
    `  API             ${server.origin}/api/openapi.json`,
    ...(settings.smtpUrl ? [] : [`  Mailbox         ${server.origin}${MAILBOX_PATH}`]),
    '',
    ...[...DEMO_LOGINS, ...(hasHistory ? [HISTORY_LOGIN] : [])].map(
      ({ label, email, password }) => `  ${label.padEnd(16)}${email.padEnd(22)}${password}`,
    ),
    `\nWhat you change is kept, passwords too. To start afresh, remove ${settings.dataDir}`,
    `${describeMail(settings)}\n`,
    ...(isHistoryDue
      ? ["Building B's past months are being filled in, which takes some seconds."]
      : []),
  ];
  console.log(lines.join('\n'));
  const history = isHistoryDue && startHistory({ settings, projectId });
  await serveUntilSignalled(server, storage);
  // No later start would finish it.
  await history;
}
