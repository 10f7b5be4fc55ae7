import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PATHS } from '../../src/contract/endpoints';
import { withAccounts } from '../server/accounts/open-accounts';
import { findNginx } from '../support/find-program.js';
import { temporaryFolder } from '../support/product';
import { KALDA } from '../support/server';
import { answerProvider } from '../support/social';
import { PATIENCE } from './sites';

const PAGE = readFileSync(join(import.meta.dirname, '../../docs/operating.md'), 'utf8');
const [, BLOCK] = /```nginx\n(.*?)```/s.exec(PAGE);

/** The block of the docs, with only its addresses and its certificate's folder changed. */
async function startNginx(upstream: string) {
  const [folder, port] = [temporaryFolder(), await getPort({ host: '127.0.0.1' })];
  chmodSync(folder, 0o755);
  const certify =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=designer.example -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certify.split(' '), { cwd: folder, stdio: 'pipe' });
  const block = BLOCK.replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/designer.example', folder)
    .replace('http://127.0.0.1:3000', upstream);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log error.log warn; events {}
    http {
      access_log access.log;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${block}
    }`,
  );
  const nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log']);
  onTestFinished(async () => {
    nginx.kill();
    await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });

  async function ask(path: string) {
    const ca = readFileSync(join(folder, 'fullchain.pem'));
    const headers = { host: 'designer.example' };
    const request = get({ host: '127.0.0.1', port, path, ca, headers, maxHeaderSize: 2 ** 17 });
    const [reply] = await once(request, 'response');
    const text = (await reply.toArray()).join('');
    return { status: reply.statusCode, location: reply.headers.location, text };
  }
  await vi.waitFor(() => ask('/healthz'), PATIENCE);
  const logs = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.log'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  return { ask, logs };
}

describe.runIf(findNginx())('behind the nginx of the docs', () => {
  const site = withAccounts();

  test('a social login finds its way back to the longest design', async () => {
    const { ask } = await startNginx(await site.server.app.listen({ host: '127.0.0.1', port: 0 }));
    const return_to = `${KALDA}/design#/en/custom/living?selections=${'~'.repeat(11_900)}`;
    const path = PATHS.startSocialLogin.replace(':provider', 'google').replace(/:\w+/g, 'en');
    const begun = await ask(`${path}?company_id=1&return_to=${encodeURIComponent(return_to)}`);
    expect(begun.status).toBe(200);

    const callback = await answerProvider(JSON.parse(begun.text).data.url, { subject: '1' });
    const { status, location } = await ask(callback.pathname + callback.search);
    expect(status).toBe(303);
    expect(decodeURIComponent(location)).toContain('~'.repeat(11_900));
  });

  test('no token is logged while the server is down', async () => {
    const stopped = createServer()
      .listen(0, '127.0.0.1')
      .on('connection', (to) => to.destroy());
    onTestFinished(() => void stopped.close());
    await once(stopped, 'listening');
    const { ask, logs } = await startNginx(`http://127.0.0.1:${stopped.address().port}`);
    expect((await ask('/en/reset-password?token=SECRET')).status).toBe(502);
    expect(logs()).toEqual(Array(2).fill(expect.not.stringContaining('SECRET')));
  });
});
