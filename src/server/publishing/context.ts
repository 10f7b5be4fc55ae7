import type { ServerContext } from '../context';
import type { WorkbookWorker } from './workbook-worker';

export interface WorkbookContext extends ServerContext {
  worker: WorkbookWorker;
}
