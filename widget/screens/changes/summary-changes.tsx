import type { ReactNode } from 'react';
import { createPackageSync } from '../../../src/designer/packages/package-sync';
import { selectedUser, type Work } from '../../../src/designer/state';
import { useDesignerState, useIsStaff } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { cards } from './changes.css';
import { WaitingChanges } from './waiting-changes';

const DrawUpLink = lazyView(() => import('./draw-up-link'));

/** On the summary of an apartment that has an order. */
export function SummaryChanges({ work }: { work: Work }): ReactNode {
  const state = useDesignerState();
  const isStaff = useIsStaff();
  const sync = usePart(createPackageSync);
  const { id } = work.layout.apartment;
  if (!state.holdings?.order) return null;
  return (
    <>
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
