import { OFFICE_PATHS } from '../../contract/office-paths';
import { WORKBOOK_PATHS } from '../../contract/workbook-paths';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createDownloads } from '../packages/downloads';

/** What the office hands out as files. */
export interface Files {
  orderList: (projectId: number, format: 'xlsx' | 'csv') => Promise<Outcome>;
  orderPdf: (orderId: number, revision?: number | 'standing') => Promise<Outcome>;
  orderFile: (orderId: number, fileId: number) => Promise<Outcome>;
  starterWorkbook: () => Promise<Outcome>;
  projectWorkbook: (projectId: number, version?: number) => Promise<Outcome>;
}

export function createFiles(context: FlowContext): Files {
  const call = createCall(context, { ...OFFICE_PATHS, ...WORKBOOK_PATHS });
  const { follow } = context.part(createDownloads);
  return {
    orderList: (id, format) =>
      call('POST', 'orderList', { params: { project: String(id) }, body: { format } }).then(follow),
    orderPdf: (id, revision) =>
      call('POST', 'orderPdf', { params: { id }, query: { revision } }).then(follow),
    orderFile: (id, fileId) => call('POST', 'orderFile', { params: { id, fileId } }).then(follow),
    starterWorkbook: () => call('POST', 'starterWorkbook').then(follow),
    projectWorkbook: (id, version) =>
      call('POST', 'projectWorkbook', { params: { project: String(id) }, query: { version } }).then(
        follow,
      ),
  };
}
