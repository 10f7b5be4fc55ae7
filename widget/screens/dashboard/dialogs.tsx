import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { DashboardEntry } from '../../../src/contract/dashboard';
import { createCardActions } from '../../../src/designer/dashboard/card-actions';
import { createCardRoutes } from '../../../src/designer/dashboard/card-routes';
import type { Plan } from '../../../src/designer/dashboard/plans';
import { useText } from '../../app/context';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { ConfirmDialog } from '../account/confirm-dialog';
import { useSuccessToast } from '../account/use-success-toast';

const AddPlanDialog = lazyView(() => import('./add-plan-dialog'));
const ShareDialog = lazyView(() => import('../share/share-dialog'));

export type Asked =
  | { dialog: 'add' }
  | { dialog: 'share' | 'delete-package'; entry: DashboardEntry }
  | { dialog: 'delete-plan'; plan: Plan };

/** Opens one of the dashboard's dialogs. */
export type Ask = (asked: Asked) => void;

export function Dialogs({ asked, onClose }: { asked: Asked; onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const actions = usePart(createCardActions);
  const routes = usePart(createCardRoutes);
  const showSuccess = useSuccessToast();

  function deleteDialog(title: string, words: string, act: () => Promise<boolean>): ReactNode {
    async function onConfirm(): Promise<void> {
      if (await act()) showSuccess();
      onClose();
    }
    return (
      <ConfirmDialog {...{ title, onConfirm, onClose }} action={t`Delete`} look="danger">
        {words}
      </ConfirmDialog>
    );
  }

  switch (asked.dialog) {
    case 'add':
      return (
        <Extra onFailed={onClose}>
          <AddPlanDialog onClose={onClose} />
        </Extra>
      );
    case 'share':
      return (
        <Extra onFailed={onClose}>
          <ShareDialog route={routes.shared(asked.entry)} onClose={onClose} />
        </Extra>
      );
    case 'delete-package': {
      const name = text(asked.entry.package.name);
      return deleteDialog(t`Delete this package?`, t`“${name}” will be deleted for good.`, () =>
        actions.deletePackage(asked.entry),
      );
    }
    case 'delete-plan': {
      const { id, project, apartment, layoutName } = asked.plan;
      const name = `${project} ${apartment} (${text(layoutName)})`;
      return deleteDialog(
        t`Delete this plan?`,
        t`All packages that this account has saved for ${name} will be deleted for good.`,
        () => actions.deletePlan(id),
      );
    }
  }
}
