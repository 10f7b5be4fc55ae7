import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { cause } from '../../causes/cause';
import { LIMITS } from '../../limits';
import { quoted, Unreadable } from '../../problem';
import type { Decoders } from './decoder-thread';

/**
 * The decoders never yield, and never give memory back. So each file gets a thread of its own,
 * which can be stopped at any point and takes all its memory with it.
 */
export async function decodeInThread<Kind extends keyof Decoders>(
  path: string,
  kind: Kind,
  task: Parameters<Decoders[Kind]>[0],
): Promise<Awaited<ReturnType<Decoders[Kind]>>> {
  const isSource = import.meta.url.endsWith('.ts');
  const module = new URL(`decoder-thread.${isSource ? 'ts' : 'js'}`, import.meta.url);
  const fromSource = `import('tsx/esm/api').then((tsx) => (tsx.register(), import('${module.href}')))`;
  // They print their complaints, which would land in a command's output.
  const options = { workerData: { kind, task }, execArgv: [], stdout: true, stderr: true };
  const thread = new Worker(isSource ? fromSource : module, { ...options, eval: isSource });
  const signal = AbortSignal.timeout(LIMITS.decodingSeconds * 1000);
  try {
    const [result] = (await once(thread, 'message', { signal })) as [never];
    return result;
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Unreadable(cause('too-slow', { path: quoted(path), limit: LIMITS.decodingSeconds }));
  } finally {
    await thread.terminate();
  }
}
