import type { ReadableAtom } from 'nanostores';
import type { MailOutcome, MailRecord, MailStatus } from '../../contract/office';
import { OFFICE_PATHS } from '../../contract/office-paths';
import type { MailState } from '../../domain/mail';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createBoard } from './board';
import { createLoadable, loadOrRenew, type Loaded } from './loadable';
import { createPagedList, type PagedList } from './paged-list';

/** What became of the company's mails. */
export interface Mails extends PagedList<MailRecord, MailState | undefined> {
  $status: ReadableAtom<Loaded<MailStatus>>;
  loadStatus: () => Promise<void>;
  resend: (id: number) => Promise<Outcome>;
}

/** Its outcome is about to be known. */
export function isLeaving(mail: MailOutcome | null): boolean {
  return mail?.state === 'waiting' && mail.problem === null;
}

export function createMails(context: FlowContext): Mails {
  const call = createCall(context, OFFICE_PATHS);
  const status = createLoadable<MailStatus>(context);
  const list = createPagedList(
    context,
    (state: MailState | undefined, before, handles) =>
      call('GET', 'listMails', { query: { state, before }, handles }),
    ({ mails }) => mails,
  );

  const loadStatus = (): Promise<void> =>
    loadOrRenew(status, () => call('GET', 'mailStatus', { handles: 'all' }));

  return {
    ...list,
    $status: status.$loaded,
    loadStatus,
    async resend(id) {
      const outcome = await call('POST', 'resendMail', { params: { id } });
      await Promise.all([loadStatus(), list.refresh(), context.part(createBoard).refresh()]);
      return outcome;
    },
  };
}
