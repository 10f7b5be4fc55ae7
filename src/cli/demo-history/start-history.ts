import type { Settings } from '../../server/base/settings';
import { openProcessPool } from '../../server/base/process-pool';

export interface HistoryTask {
  settings: Settings;
  projectId: number;
}

/** In a child, which needs a clock of its own, and for which the demo's start does not wait. */
export async function startHistory(task: HistoryTask): Promise<void> {
  const pool = openProcessPool('history-process', import.meta.url, { size: 1, idleTimeoutMs: 0 });
  try {
    await pool.run(task);
    console.log("The demo's orders, requests and leads are in place.");
  } catch (error) {
    console.error("The demo's history is not whole:", error);
  } finally {
    await pool.destroy();
  }
}
