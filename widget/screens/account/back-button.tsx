import { useLingui } from '@lingui/react/macro';
import { ChevronLeft } from 'lucide';
import type { ReactNode } from 'react';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { useAccount } from './account-provider';

export function BackButton({ className }: { className: string }): ReactNode {
  const { t } = useLingui();
  const { accountRouter } = useAccount();
  const { work } = useDesignerState();
  return (
    <Button look="quiet" className={className} onClick={() => void accountRouter.backToDesign()}>
      <Icon shape={ChevronLeft} />
      {work ? t`Back to your design` : t`Choose your apartment`}
    </Button>
  );
}
