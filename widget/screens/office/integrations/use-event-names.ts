import { useLingui } from '@lingui/react/macro';
import type { WebhookEvent } from '../../../../src/domain/events';

export function useEventNames(): (type: string) => string {
  const { t } = useLingui();
  const names: Record<WebhookEvent | 'webhook.test', string> = {
    'order.revised': t`Order confirmed or changed`,
    'order.voided': t`Order voided`,
    'request.made': t`New request`,
    'offer.accepted': t`Offer accepted`,
    'lead.made': t`New lead`,
    'webhook.test': t`Test event`,
  };
  return (type) => names[type as WebhookEvent];
}
