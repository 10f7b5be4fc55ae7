import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { confirmability } from '../../../src/designer/packages/confirmability';
import { hasStages } from '../../../src/designer/packages/stage-offer';
import { createSummaryPdf } from '../../../src/designer/packages/summary-pdf';
import type { Work } from '../../../src/designer/state';
import { useDesigner, useDesignerState } from '../../app/context';
import { BarButton } from '../../frame/bar-button';
import { Button } from '../../kit/button';
import { usePart } from '../account/account-provider';
import { useAction } from '../account/form/use-action';
import { PackagesProvider } from './packages-provider';

interface SummaryActionProps {
  work: Work;
  action: 'pdf' | 'confirm';
  className?: string;
}

/** What a logged-in user's total bar gains on the summary. */
export default function SummaryAction({ action, ...props }: SummaryActionProps): ReactNode {
  return (
    <PackagesProvider>
      {action === 'pdf' ? <PdfButton /> : <ConfirmButton {...props} />}
    </PackagesProvider>
  );
}

function PdfButton(): ReactNode {
  const { t } = useLingui();
  const download = useAction(usePart(createSummaryPdf));
  return <BarButton icon={Download} text={t`Download PDF`} {...download} />;
}

function ConfirmButton({ work, className }: Omit<SummaryActionProps, 'action'>): ReactNode {
  const { t } = useLingui();
  const { router } = useDesigner();
  const { holdings } = useDesignerState();
  if (!holdings || confirmability(work, holdings) !== 'ready') return null;
  const label = hasStages(holdings.standing) ? t`Confirm choices` : t`Confirm package`;
  return (
    <Button look="primary" className={className} onClick={() => router.showModal('confirm')}>
      {holdings.standing.from_paper ? t`Confirm from paper` : label}
    </Button>
  );
}
