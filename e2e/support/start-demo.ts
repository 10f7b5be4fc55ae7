import { cpSync, rmSync } from 'node:fs';
import { ALL_BAKED, startProduct, temporaryFolder } from '../../tests/support/product';
import { startMailServer } from './mail';

/** Runs the built demo for all the journeys, which find it through the environment. */
export default async function startDemo() {
  const DATA_DIR = temporaryFolder();
  const { BAKED_FILES } = process.env;
  if (BAKED_FILES) cpSync(BAKED_FILES, `${DATA_DIR}/files`, { recursive: true });
  const mail = await startMailServer();
  const settings = { DATA_DIR, SMTP_URL: mail.url, RATE_LIMITS: 'off' };
  const demo = await startProduct(
    ['demo', '--empty'],
    settings,
    /site +(\S+)\/\n.*page +(\S+)\/\?/,
  );
  Object.assign(process.env, {
    DEMO_SITE: demo.match[1],
    DEMO_SERVER: demo.match[2],
    DEMO_DATA: DATA_DIR,
    DEMO_MAIL: mail.folder,
  });
  // A journey could start at once, but would then race the baker for two cores.
  if (!BAKED_FILES) await demo.printed(ALL_BAKED);
  return async () => {
    await demo.stop();
    await mail.stop();
    rmSync(DATA_DIR, { recursive: true });
  };
}
