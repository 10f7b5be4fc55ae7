import { readFileSync, rmSync } from 'node:fs';
import { runProduct, startServe, temporaryFolder } from '../../support/product';
import type { Draft } from '../../workbook/fixtures/draft';

const TICKS_A_SECOND = 100;

/** The built server with these projects and no pictures to bake. Its figures need Linux. */
export async function serve(...drafts: Draft[]) {
  const DATA_DIR = temporaryFolder();
  for (const draft of drafts) {
    const folder = temporaryFolder(draft.dropColumn('rooms', 'scene').csvFiles());
    const { code, stderr } = await runProduct(['import', folder, '--accept'], { DATA_DIR });
    rmSync(folder, { recursive: true });
    if (code !== 0) throw new Error(stderr);
  }
  const { origin, pid, stop } = await startServe({ DATA_DIR });
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  return {
    origin,
    /** Resident memory: `VmRSS` is today's, and `VmHWM` the most so far. */
    megabytes: (field = 'VmRSS') =>
      Number(read('status').split(`${field}:`)[1].split('kB')[0]) / 1024,
    processorSeconds() {
      const [user, system] = read('stat').split(') ')[1].split(' ').slice(11, 13).map(Number);
      return (user + system) / TICKS_A_SECOND;
    },
    async stop() {
      await stop();
      rmSync(DATA_DIR, { recursive: true });
    },
  };
}
