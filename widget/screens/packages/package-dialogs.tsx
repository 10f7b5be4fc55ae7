import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { confirmability } from '../../../src/designer/packages/confirmability';
import { createPackageSync } from '../../../src/designer/packages/package-sync';
import { createPackages } from '../../../src/designer/packages/packages';
import { createWaitingSave } from '../../../src/designer/packages/waiting-save';
import { isOnDesign } from '../../../src/designer/state';
import { useDesigner, useDesignerState } from '../../app/context';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { BudgetDialog } from './budget-dialog';
import { ConfirmPackageDialog, NothingToConfirm } from './confirm-package-dialog';
import { NameDialog } from './name-dialog';
import { PackagesProvider } from './packages-provider';
import { AdminNotice, ApartmentAvailable, SaveReminder, UnsavedChanges } from './prompt-dialogs';
import { QuoteSentDialog } from './quote-sent-dialog';
import { VisitorSaveDialog } from './visitor-save-dialog';

const CompareDialog = lazyView(() => import('../compare/compare-dialog'));

export default function PackageDialogs(): ReactNode {
  return (
    <PackagesProvider>
      <OpenDialog />
    </PackagesProvider>
  );
}

/** One at a time: a prompt, or else the dialog that the route names. */
function OpenDialog(): ReactNode {
  const { prompts, $session } = useDesigner();
  const { page, work, holdings } = useDesignerState();
  const { saving } = usePart(createPackages);
  const waiting = usePart(createWaitingSave);
  const prompt = useStore(prompts.$prompt);
  const session = useStore($session);
  const isWaiting = useStore(usePart(createPackageSync).$isLoading) && !holdings;

  if (prompt?.name === 'waiting-save') {
    const cancel = (): void => {
      waiting.cancel();
      saving.cancel();
    };
    return <NameDialog onSave={waiting.saveAs} onClose={cancel} />;
  }
  if (prompt?.name === 'save-as')
    return <NameDialog onSave={saving.saveAs} onClose={saving.cancel} />;
  if (prompt?.name === 'unsaved-changes') return <UnsavedChanges {...prompt} />;
  if (prompt?.name === 'quote-sent') return <QuoteSentDialog {...prompt} />;
  if (prompt?.name === 'admin-notice') return <AdminNotice />;
  if (!work || !isOnDesign(page)) return null;
  if (prompt?.name === 'budget') return <BudgetDialog work={work} />;
  if (prompt?.name === 'compare') return <CompareDialog work={work} />;
  if (prompt?.name === 'save-reminder') return <SaveReminder />;
  if (prompt?.name === 'apartment-available') return <ApartmentAvailable work={work} />;

  if (isWaiting) return null;
  if (page.modal === 'save') {
    if (!session) return <VisitorSaveDialog />;
    if (work.waitingSave) return null;
    return <NameDialog onSave={saving.saveAs} onClose={saving.cancel} />;
  }
  if (page.modal !== 'confirm') return null;
  return holdings && confirmability(work, holdings) === 'ready' ? (
    <ConfirmPackageDialog work={work} holdings={holdings} />
  ) : (
    <NothingToConfirm />
  );
}
