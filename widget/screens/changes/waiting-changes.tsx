import type { ReactNode } from 'react';
import { createChanges } from '../../../src/designer/changes/changes';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { useLoad } from '../account/form/use-load';

const ChangeCards = lazyView(() => import('./change-cards'));

interface WaitingChangesProps {
  /** The client whom staff act for. */
  userId?: number;
  /** By default all of the user's. */
  apartmentId?: number;
  /** The order may be another now. */
  onAnswered: () => unknown;
}

/** Most buyers have none, and download nothing more for it. */
export function WaitingChanges({
  userId,
  apartmentId,
  onAnswered,
}: WaitingChangesProps): ReactNode {
  const changes = usePart(createChanges);
  const { loaded, retry } = useLoad(() => changes.waiting(userId), String(userId));
  const waiting = (loaded?.value.ok ? loaded.value.data : []).filter(
    ({ apartment }) => apartment.id === (apartmentId ?? apartment.id),
  );
  function refresh(): void {
    retry();
    onAnswered();
  }
  return (
    waiting.length > 0 && (
      <Extra>
        <ChangeCards waiting={waiting} userId={userId} onAnswered={refresh} />
      </Extra>
    )
  );
}
