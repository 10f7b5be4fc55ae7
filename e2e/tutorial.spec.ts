import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { outboxReader } from '../tests/support/mail';
import { environment, temporaryFolder } from '../tests/support/product';
import { expect, test } from './support/fixtures';
import { MANAGER, officeOn } from './support/office';

const PAGE = readFileSync('docs/tutorial.md', 'utf8');
const PRINTED_ORIGIN = 'http://127.0.0.1:3000';

/** Each command, with what the page says that it prints. "…" stands for anything. */
const STEPS = [...PAGE.matchAll(/```console\n(.*?)```/gs)]
  .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
  .map((step) => {
    const [command, ...lines] = step.trim().split('\n');
    const pieces = lines.join('\n').split(/\n?…\n?/);
    const literal = (piece: string) => piece.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
    return { command, prints: new RegExp(`^${pieces.map(literal).join('[^]*')}\\n?$`) };
  });

test.use({ actionTimeout: 20_000 });

test('the tutorial leads to a first order, with its commands as they are printed', async ({
  page,
  otherBrowser,
}) => {
  test.slow();
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(resolve('dist/cli/main.js'), join(cwd, 'node_modules/.bin/home-designer'));
  const steps = [...STEPS];

  function start() {
    const { command, prints } = steps.shift();
    const env = { ...environment({}), npm_config_offline: 'true', FORCE_COLOR: undefined };
    const child = spawn(command, { cwd, env, shell: true, detached: true });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    return {
      child,
      prints,
      closed: once(child, 'close'),
      output: () => output.replace(/[\u00a0\u202f]/g, ' '),
    };
  }
  async function runUntil(isLeft: (command: string) => boolean) {
    while (steps.length > 0 && !isLeft(steps[0].command)) {
      const { closed, output, prints } = start();
      expect((await closed)[0], output()).toBe(0);
      expect(output()).toMatch(prints);
    }
  }

  await runUntil((command) => command.endsWith('serve'));
  const server = start();
  try {
    await expect.poll(server.output, { timeout: 60_000 }).toMatch(/set-up\S+\n/);
    const setUp = new URL(/http\S+set-up\S+/.exec(server.output())[0]);
    expect(server.output().replaceAll(setUp.origin, PRINTED_ORIGIN)).toMatch(server.prints);
    await page.goto(setUp.href);
    await page.getByLabel('Your name').fill('Mari Maasikas');
    await page.getByLabel('Email').fill(MANAGER.email);
    await page.getByLabel('Password').fill(MANAGER.password);
    await page.getByRole('button', { name: 'Open the office' }).click();
    await expect(officeOn(page).row('A-1')).toContainText('buyer@example.com');

    const window = await otherBrowser();
    const buyer = officeOn(window);
    await window.goto(/`(http\S+company\S+)`/.exec(PAGE)[1].replace(PRINTED_ORIGIN, setUp.origin));
    await buyer.select('Apartment').selectOption({ label: '1' });
    await buyer.select('Planning variant').selectOption({ label: 'Two rooms' });
    await buyer.button('Start designing').click();
    await buyer.choose('Floor', 'Oak parquet');
    await buyer.expectTotal(/the total reads (.+ €)/.exec(PAGE)[1]);
    await buyer.register('buyer@example.com');
    const [readNew, mails] = [outboxReader(join(cwd, 'data/outbox')), []];
    const mailCount = async () => mails.push(...(await readNew('buyer@example.com')));
    await expect.poll(mailCount).toBe(1);
    await window.goto(mails[0].link);
    await buyer.expectPage('Your email is verified');
    await buyer.button('Log in').click();
    await buyer.goTo('Summary');
    await buyer.button('Save as').click();
    await buyer.nameAndSave('Oak');
    await buyer.button('Confirm choices').click();
    await buyer.takeAllStages();
    await buyer.inDialog('Confirm with obligation to pay').click();
    await expect.poll(mailCount, { timeout: 60_000 }).toBe(2);
    expect(mails[1].attachments).toHaveLength(1);
    await page.reload();
    await expect(officeOn(page).row('A-1')).toContainText('Confirmed');

    await runUntil(() => false);
  } finally {
    process.kill(-server.child.pid);
    await server.closed;
    rmSync(cwd, { recursive: true });
  }
});
