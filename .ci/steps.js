// Runs the steps of `npm test`, each a name, a shell command and any variables of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A quiet step's output is held back until it ends, so that steps do not mix their lines. */
async function run([name, command, ownEnv], { env, isQuiet }) {
  const start = Date.now();
  const title = `\n▶ ${name}: ${command}`;
  if (!isQuiet) console.log(title);
  const child = spawn(command, {
    shell: true,
    stdio: isQuiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    env: { ...process.env, ...env, ...ownEnv },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  if (isQuiet) process.stdout.write(`${title}\n${output}`);
  console.log(`${code === 0 ? '✓' : '✗'} ${name}, ${Math.round((Date.now() - start) / 1000)} s`);
  return code === 0;
}

/** Begins no step after one has failed, and ends the process once those under way have ended. */
export async function runSteps(steps, { atOnce = 1, env = {} } = {}) {
  const waiting = [...steps];
  const failed = [];
  async function work() {
    while (failed.length === 0 && waiting.length > 0) {
      const step = waiting.shift();
      if (!(await run(step, { env, isQuiet: atOnce > 1 }))) failed.push(step[0]);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  if (failed.length === 0) return;
  console.error(`\n✗ ${failed.join(' and ')} failed.`);
  process.exit(1);
}
