import { once } from 'node:events';
import { memoryUsage } from 'node:process';
import { Worker } from 'node:worker_threads';
import { cause, type Cause } from '../../causes/cause';
import { LIMITS } from '../../limits';
import { quoted, Unreadable } from '../../problem';
import type { Decoders } from './decoder-thread';

const WATCH_MS = 50;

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
  const stop = new AbortController();
  const [end, most] = [
    performance.now() + LIMITS.decodingSeconds * 1000,
    memoryUsage.rss() + LIMITS.pdfMemoryBytes,
  ];
  // A thread's own limits do not reach WebAssembly's memory. A photo's follows from its pixels.
  const watch = setInterval(() => {
    if (performance.now() > end)
      stop.abort(cause('too-slow', { path: quoted(path), limit: LIMITS.decodingSeconds }));
    if (kind === 'pdf' && memoryUsage.rss() > most)
      stop.abort(cause('too-heavy', { path: quoted(path) }));
  }, WATCH_MS);
  try {
    const [result] = (await once(thread, 'message', { signal: stop.signal })) as [never];
    return result;
  } catch (error) {
    throw stop.signal.aborted ? new Unreadable(stop.signal.reason as Cause) : error;
  } finally {
    clearInterval(watch);
    await thread.terminate();
  }
}
