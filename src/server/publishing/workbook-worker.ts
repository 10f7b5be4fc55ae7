import { SECOND } from '../base/instants';
import { openProcessPool } from '../base/process-pool';
import type { ServerContext } from '../context';
import type * as tasks from './workbook-process';

export type WorkbookWorker = typeof tasks & { close(): Promise<void> };

/** Reads and writes workbooks in a child process, one at a time, so that no request waits on it. */
export function openWorkbookWorker(): WorkbookWorker {
  const pool = openProcessPool('workbook-process', import.meta.url, {
    size: 1,
    idleTimeoutMs: 60 * SECOND,
  });
  return {
    read: (task) => pool.run(task, { name: 'read' }),
    table: (task) => pool.run(task, { name: 'table' }),
    write: (task) => pool.run(task, { name: 'write' }),
    starter: (task) => pool.run(task, { name: 'starter' }),
    picture: (task) => pool.run(task, { name: 'picture' }),
    pages: (task) => pool.run(task, { name: 'pages' }),
    thumbnail: (task) => pool.run(task, { name: 'thumbnail' }),
    close: () => pool.destroy(),
  };
}

export interface WorkbookContext extends ServerContext {
  worker: WorkbookWorker;
}
