import type { ReactNode } from 'react';
import { createPackageSync } from '../../../src/designer/packages/package-sync';
import { selectedUser, type Work } from '../../../src/designer/state';
import { useDesignerState, useIsStaff } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { RequestList } from '../requests/request-list';
import { cards } from './changes.css';
import { WaitingChanges } from './waiting-changes';

const DrawUpLink = lazyView(() => import('./draw-up-link'));

/** On the summary: the apartment's requests, and the changes to its order. */
export function SummaryChanges({ work }: { work: Work }): ReactNode {
  const state = useDesignerState();
  const isStaff = useIsStaff();
  const sync = usePart(createPackageSync);
  const { id } = work.layout.apartment;
  const requests = state.holdings && <RequestList userId={selectedUser(state)} apartmentId={id} />;
  if (!state.holdings?.order) return requests;
  return (
    <>
      {requests}
      <WaitingChanges userId={selectedUser(state)} apartmentId={id} onAnswered={sync.catchUp} />
      {isStaff && (
        <div className={cards}>
          <Extra>
            <DrawUpLink apartmentId={id} />
          </Extra>
        </div>
      )}
    </>
  );
}
