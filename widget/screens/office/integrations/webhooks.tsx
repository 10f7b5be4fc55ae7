import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Plus, Send } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { Webhook } from '../../../../src/contract/integration-endpoints';
import { createIntegrations, URL_REFUSALS } from '../../../../src/designer/office/integrations';
import { WEBHOOK_EVENTS, type WebhookEvent } from '../../../../src/domain/events';
import { Button } from '../../../kit/button';
import { label } from '../../../kit/field.css';
import { Icon } from '../../../kit/icon';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { Checkbox } from '../../account/form/checkbox';
import { FormDialog } from '../../account/form/form-dialog';
import { TextField } from '../../account/form/text-field';
import { useChecks } from '../../account/form/use-checks';
import { useForm } from '../../account/form/use-form';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { Panel } from '../page';
import * as styles from '../page.css';
import { RemoveButton } from '../remove-button';
import { WhenLoaded } from '../states';
import { SecretDialog } from './secret-dialog';
import { useEventNames } from './use-event-names';

export function Webhooks(): ReactNode {
  const { t } = useLingui();
  const { $webhooks, loadWebhooks } = usePart(createIntegrations);
  const loaded = useStore($webhooks);
  const [isAdding, setAdding] = useState(false);
  useEffect(() => void loadWebhooks(), [loadWebhooks]);
  return (
    <Panel
      title={t`Webhooks`}
      lead={t`Each event is sent to these addresses as it happens. One that does not arrive is tried again for about four days.`}
    >
      <WhenLoaded
        loaded={loaded}
        retry={loadWebhooks}
        show={(webhooks) =>
          webhooks.length > 0 && (
            <ul className={styles.rows}>
              {webhooks.map((webhook) => (
                <Row key={webhook.id} webhook={webhook} />
              ))}
            </ul>
          )
        }
      />
      <Button className={styles.start} onClick={() => setAdding(true)}>
        <Icon shape={Plus} />
        {t`Add a webhook`}
      </Button>
      {isAdding && <AddWebhook onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function Row({ webhook: { id, url, events } }: { webhook: Webhook }): ReactNode {
  const { t } = useLingui();
  const nameOf = useEventNames();
  const integrations = usePart(createIntegrations);
  const showSuccess = useSuccessToast();
  const { host } = new URL(url);

  async function sendTest(): Promise<void> {
    if ((await integrations.sendTest(id)).ok) showSuccess(t`The test is on its way`);
  }

  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        <p className={styles.strong}>{url}</p>
        <p className={muted}>{events ? events.map(nameOf).join(' · ') : t`All events`}</p>
      </div>
      <div className={styles.rowEnd}>
        <ActionButton look="quiet" icon={Send} act={sendTest}>
          {t`Send a test`}
        </ActionButton>
        <RemoveButton
          label={t`Remove the webhook to ${host}`}
          action={t`Remove`}
          remove={() => integrations.removeWebhook(id)}
        >
          {t`Nothing more is sent to it, not even the events that are waiting.`}
        </RemoveButton>
      </div>
    </li>
  );
}

function AddWebhook({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const nameOf = useEventNames();
  const { addWebhook } = usePart(createIntegrations);
  const [left, setLeft] = useState<WebhookEvent[]>([]);
  const [secret, setSecret] = useState<string>();
  const events = WEBHOOK_EVENTS.filter((type) => !left.includes(type));
  const form = useForm({ url: useChecks().filled }, async ({ url }) => {
    const outcome = await addWebhook({ url, events: left.length > 0 ? events : null });
    if (outcome.ok) setSecret(outcome.data.secret);
    else if (URL_REFUSALS.some((code) => code === outcome.code)) return { url: outcome.message };
    return undefined;
  });

  if (secret)
    return (
      <SecretDialog
        title={t`Webhook added`}
        label={t`Signing secret`}
        secret={secret}
        onClose={onClose}
      >
        {t`With this secret the receiver checks that an event comes from you, as Standard Webhooks describes.`}
      </SecretDialog>
    );
  return (
    <FormDialog
      title={t`Add a webhook`}
      action={t`Add`}
      form={{ ...form, canSubmit: form.canSubmit && events.length > 0 }}
      onClose={onClose}
    >
      <TextField
        label={t`Address of the receiver`}
        type="url"
        placeholder="https://"
        autoComplete="off"
        maxLength={2000}
        {...form.field('url')}
      />
      <div role="group" aria-label={t`Events`}>
        <p className={label} aria-hidden>{t`Events`}</p>
        {WEBHOOK_EVENTS.map((type) => (
          <Checkbox
            key={type}
            label={nameOf(type)}
            checked={!left.includes(type)}
            onChange={({ target }) =>
              setLeft(target.checked ? left.filter((one) => one !== type) : [...left, type])
            }
          />
        ))}
      </div>
    </FormDialog>
  );
}
