import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { createIntegrations } from '../../../../src/designer/office/integrations';
import { usePart } from '../../account/account-provider';
import { Page } from '../page';
import { ApiKeys } from './api-keys';
import { Deliveries } from './deliveries';
import { Webhooks } from './webhooks';

export function IntegrationsPage(): ReactNode {
  const { t } = useLingui();
  const loaded = useStore(usePart(createIntegrations).$webhooks);
  const webhooks = loaded.status === 'ready' ? loaded.value : [];
  return (
    <Page
      title={t`Integrations`}
      lead={t`Let a CRM or an automation service follow what happens in all your projects.`}
    >
      <Webhooks />
      <ApiKeys />
      {webhooks.length > 0 && <Deliveries webhooks={webhooks} />}
    </Page>
  );
}
