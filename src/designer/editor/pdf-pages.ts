import { DRAFT_PATHS } from '../../contract/draft-paths';
import type { ReplyOf } from '../../contract/endpoints';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';

/** A page of a PDF that the server holds for a while. */
export interface PdfPage {
  pdf: string;
  page: number;
  name: string;
}

export interface PdfPages {
  show: (page: PdfPage) => Promise<Outcome<ReplyOf<'showPdfPage'>['data']>>;
  /** Gives the id for a cell. */
  keep: (page: PdfPage) => Promise<Outcome<ReplyOf<'keepPdfPage'>['data']>>;
}

export function createPdfPages(context: FlowContext): PdfPages {
  const call = createCall(context, DRAFT_PATHS);
  const options = { handles: 'all', isSlow: true } as const;
  return {
    show: ({ name, ...params }) =>
      call('GET', 'showPdfPage', { params, query: { name }, ...options }),
    keep: ({ name, ...params }) =>
      call('POST', 'keepPdfPage', { params, query: { name }, ...options }),
  };
}
