import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { hashOf } from '../../src/server/base/hash';
import { DATABASES } from '../support/databases';
import { startSmtpServer } from '../support/mail';
import { flatOn, person } from '../support/packages';
import { readPdf } from '../support/pdf';
import { startServe } from '../support/product';
import { IS_THOROUGH } from '../support/thoroughness';
import { childrenOf, stillAlive } from './children';
import { overHttp } from '../support/over-http';
import { jobsDone, openSite, PATIENCE } from './sites';

const BUYERS = IS_THOROUGH ? 200 : 20;
const CALLS_EACH = 4;
const DESIGNS = [['a/floor=F2'], ['b/floor=F3'], ['a/floor=F3']];

/** Kills fall among the buyers' calls, and then among the PDFs and receipts. */
const KILL_AT_ANSWERS = IS_THOROUGH ? [60, 220, 330, 440, 550, 660, 760] : [25, 45, 65];
const KILL_AT_RECEIPTS = IS_THOROUGH ? [30, 90, 150] : [3, 10];
const KILLS = KILL_AT_ANSWERS.length + KILL_AT_RECEIPTS.length;

test.each(DATABASES)(
  `on %s, ${BUYERS} buyers lose nothing and get nothing twice while the server is killed ${KILLS} times`,
  { timeout: 900_000 },
  async (database) => {
    const site = await openSite(database, 'disk', BUYERS);
    const progress = new EventEmitter().setMaxListeners(0);
    const smtp = await startSmtpServer({ onMail: () => progress.emit('step') });
    onTestFinished(smtp.stop);
    const settings = { ...site.environment, SMTP_URL: smtp.url };
    const start = () => startServe(settings);
    let server = await start();
    let restarted: Promise<unknown> = Promise.resolve();
    onTestFinished(async () => {
      progress.removeAllListeners();
      await restarted;
      await server.kill();
    });
    const remote = overHttp(site, () => server.origin);
    const counts = { answers: 0, brokenOff: 0, kills: 0 };
    const children: number[] = [];

    /** As a buyer who presses the button again when the connection has broken. */
    async function insist<Answer>(ask: () => Promise<Answer>) {
      for (;;) {
        await restarted;
        const asked = server;
        try {
          const answer = await ask();
          counts.answers++;
          progress.emit('step');
          return answer;
        } catch (error) {
          await restarted;
          if (server === asked) throw error;
          counts.brokenOff++;
        }
      }
    }

    async function succeed(ask: () => ReturnType<typeof remote.send>) {
      const { status, text, data } = await insist(ask);
      expect(status, text).toBe(200);
      return data;
    }

    async function killAt(marks: number[], count: () => number) {
      for (const mark of marks) {
        while (count() < mark) await once(progress, 'step');
        children.push(...childrenOf(server.pid));
        await (restarted = server.kill().then(async () => (server = await start())));
        counts.kills++;
      }
    }

    const buyers = [];
    for (let number = 1; number <= BUYERS; number++) {
      buyers.push(await person(site, { email: `buyer-${number}@example.com` }));
    }

    const buying = buyers.map(async (buyer, index) => {
      const number = index + 1;
      const flat = await insist(() => flatOn(remote, `T-${number}`));
      const design = (at: number) => DESIGNS[(number + at) % DESIGNS.length].map(flat.pick);
      const first = {
        name: `Home ${number}`,
        selections: design(0),
        request_id: `first-save-${number}`,
      };
      const { id, revision } = (await succeed(() => flat.save(buyer, first))).package;
      const second = {
        package_id: id,
        revision,
        name: undefined,
        selections: design(1),
        request_id: `second-save-${number}`,
      };
      const saved = (await succeed(() => flat.save(buyer, second))).package;
      const { order } = await succeed(() => flat.confirm(buyer, id));
      return { buyer, flat, saved, order };
    });
    const killing = killAt(KILL_AT_ANSWERS, () => counts.answers).then(() =>
      killAt(KILL_AT_RECEIPTS, () => smtp.mails.length),
    );
    const [acknowledged] = await Promise.all([Promise.all(buying), killing]);
    await jobsDone(site, 600_000);

    expect(counts).toMatchObject({ answers: BUYERS * CALLS_EACH, kills: KILLS });
    expect(counts.brokenOff).toBeGreaterThan(BUYERS);
    const { saved_packages, orders, order_revisions } = await site.dump();
    const printed = order_revisions.filter((row) => JSON.parse(row).pdf);
    expect([saved_packages, orders, printed].map((rows) => rows.length)).toEqual([
      BUYERS,
      BUYERS,
      BUYERS,
    ]);
    for (const [index, { buyer, flat, saved, order }] of acknowledged.entries()) {
      const [{ packages }, pdf] = await Promise.all([
        flat.holdings(buyer),
        remote.pdf(buyer, saved.id),
      ]);
      expect(packages).toMatchObject([
        { id: saved.id, revision: 2, choices: saved.choices, order },
      ]);
      // A kill between sending a receipt and noting that sends the same one again.
      const receipts = smtp.mails.filter(({ to }) => to === buyer.email);
      const attached = new Set(receipts.map(({ attachments }) => hashOf(attachments[0].content)));
      expect([...attached]).toEqual([hashOf(pdf)]);
      if (index % 50 === 0) expect((await readPdf(pdf)).text).toContain(`Home ${index + 1}`);
    }
    expect(smtp.mails.length).toBeLessThanOrEqual(BUYERS + counts.kills);

    children.push(...childrenOf(server.pid));
    expect(await server.stop()).toBe(0);
    expect(children.length).toBeGreaterThan(3);
    await expect.poll(() => stillAlive(children), PATIENCE).toEqual([]);
  },
);
