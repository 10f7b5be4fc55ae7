import { useLingui } from '@lingui/react/macro';
import { CircleAlert } from 'lucide';
import type { ReactNode } from 'react';
import type { Outcome } from '../../../src/designer/account/calls';
import { useFailureText } from '../../app/use-failure-text';
import { Button } from '../../kit/button';
import { Spinner } from '../../kit/spinner';
import { Card } from './card';

/** A page whose first call is on its way, or failed for a reason that may pass. */
export function NotLoaded({ outcome, retry }: { outcome?: Outcome; retry: () => void }): ReactNode {
  const { t } = useLingui();
  const failureText = useFailureText();
  if (outcome?.ok !== false) return <Spinner label={t`Loading`} />;
  return (
    <Card icon={CircleAlert} title={t`Something went wrong`} lead={failureText(outcome)}>
      <Button look="primary" onClick={retry}>
        {t`Try again`}
      </Button>
    </Card>
  );
}
