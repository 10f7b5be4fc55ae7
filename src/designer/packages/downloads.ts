import type { BodyOf } from '../../contract/endpoints';
import { PACKAGE_PATHS } from '../../contract/package-paths';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import type { CallFailure } from '../api';
import { selectedUser } from '../state';

const MISSING: CallFailure['code'][] = ['package-not-found', 'content-not-found'];

export interface Downloads {
  follow: (link: Outcome<{ url: string }>) => Outcome;
  packagePdf: (packageId: number, apartmentLayoutId: number) => Promise<Outcome>;
  designPdf: (design: BodyOf<'designPdf'>) => Promise<Outcome>;
  /** One revision's, or without a number that of the order as it now stands. */
  orderPdf: (orderId: number, revision?: number) => Promise<Outcome>;
  handOverPdf: (orderId: number) => Promise<Outcome>;
  specialFile: (specialId: number, fileId: number) => Promise<Outcome>;
  /** As the order of this apartment layout keeps it. */
  agreedFile: (specialId: number, fileId: number, apartmentLayoutId: number) => Promise<Outcome>;
  calendar: (apartmentLayoutId: number) => Promise<Outcome>;
}

/** The server sends each file as an attachment, so going to its link leaves the page in place. */
export function createDownloads(context: FlowContext): Downloads {
  const { environment, navigation, toasts } = context;
  const call = createCall(context, PACKAGE_PATHS);

  const placed = (layoutId: number): { apartment_layout_id: number; user_id?: number } => ({
    apartment_layout_id: layoutId,
    user_id: selectedUser(navigation.$state.get()),
  });

  function follow(outcome: Outcome<{ url: string }>): Outcome {
    if (outcome.ok) environment.leaveTo(outcome.data.url);
    return outcome;
  }

  function followPdf(outcome: Outcome<{ url: string }>): Outcome {
    if (!outcome.ok && outcome.code === 'pdf-not-ready')
      toasts.show('warning', { text: outcome.message });
    if (!outcome.ok && MISSING.includes(outcome.code)) toasts.show('warning', 'no-pdf');
    return follow(outcome);
  }

  return {
    follow,

    packagePdf: (id, layoutId) =>
      call('GET', 'packagePdf', {
        params: { id },
        query: placed(layoutId),
        handles: ['pdf-not-ready', ...MISSING],
      }).then(followPdf),

    designPdf: (body) =>
      call('POST', 'designPdf', { body, handles: ['pdf-not-ready', ...MISSING] }).then(followPdf),

    orderPdf(id, number) {
      const query = { user_id: selectedUser(navigation.$state.get()) };
      const handles: CallFailure['code'][] = ['pdf-not-ready'];
      const link =
        number === undefined
          ? call('GET', 'standingPdf', { params: { id }, query, handles })
          : call('GET', 'revisionPdf', { params: { id, number }, query, handles });
      return link.then(followPdf);
    },

    handOverPdf: (id) =>
      call('GET', 'handOverPdf', {
        params: { id },
        query: { user_id: selectedUser(navigation.$state.get()) },
        handles: ['pdf-not-ready'],
      }).then(followPdf),

    specialFile: (id, fileId) =>
      call('GET', 'specialFile', { params: { id, fileId } }).then(follow),

    agreedFile: (id, fileId, layoutId) =>
      call('GET', 'agreedFile', { params: { id, fileId }, query: placed(layoutId) }).then(follow),

    calendar: (layoutId) =>
      call('GET', 'deadlineCalendar', { query: placed(layoutId) }).then(follow),
  };
}
