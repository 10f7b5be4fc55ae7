import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SETTING_NAMES } from '../../src/server/base/settings';

/** Which copy of the command to run, and where. */
export interface Installation {
  command: string;
  cwd?: string;
}

/** The last line of the progress bar. */
export const ALL_BAKED = /Baking pictures \S+ (\d+)\/\1\b/;

const CHECKOUT: Installation = { command: join(import.meta.dirname, '../../dist/cli/main.js') };

/** The caller's own settings must not lead a test to a real database, mail server or provider. */
export function environment(settings: Record<string, string>) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  return { ...Object.fromEntries(inherited), PORT: '0', ...settings };
}

export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'home-designer-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the built command to its end. */
export function runProduct(
  args: string[],
  settings: Record<string, string>,
  { command, cwd } = CHECKOUT,
) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: environment(settings), cwd };
    execFile(process.execPath, [command, ...args], options, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/** Starts the built command, and waits until it has printed a match for `ready`. */
export async function startProduct(
  args: string[],
  settings: Record<string, string>,
  ready: RegExp,
  { command, cwd } = CHECKOUT,
) {
  const child = spawn(process.execPath, [command, ...args], { env: environment(settings), cwd });
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  async function printed(pattern: RegExp) {
    while (!pattern.test(output)) {
      if ((child.exitCode ?? child.signalCode) !== null)
        throw new Error(`The command ended early:\n${output}`);
      await Promise.race([once(child.stdout, 'data'), exited]);
    }
    return pattern.exec(output) as RegExpExecArray;
  }

  return {
    match: await printed(ready),
    printed,
    pid: child.pid as number,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const [code] = await exited;
      return code as number | null;
    },
  };
}

export async function startServe(settings: Record<string, string>) {
  const { match, stop, ...process } = await startProduct(
    ['serve'],
    settings,
    /listening at (\S+)\n/,
  );
  return {
    origin: match[1] as string,
    ...process,
    stop: () => stop(),
    kill: () => stop('SIGKILL'),
  };
}
