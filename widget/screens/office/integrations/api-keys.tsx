import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Plus } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { ApiKey } from '../../../../src/contract/integration-endpoints';
import { createIntegrations } from '../../../../src/designer/office/integrations';
import { MAX_KEY_NAME_LENGTH } from '../../../../src/domain/events';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { FormDialog } from '../../account/form/form-dialog';
import { TextField } from '../../account/form/text-field';
import { useChecks } from '../../account/form/use-checks';
import { useForm } from '../../account/form/use-form';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import * as styles from '../page.css';
import { RemoveButton } from '../remove-button';
import { WhenLoaded } from '../states';
import { useTimes } from '../use-times';
import { SecretDialog } from './secret-dialog';

export function ApiKeys(): ReactNode {
  const { t } = useLingui();
  const { office } = useOffice();
  const { $keys, loadKeys } = usePart(createIntegrations);
  const loaded = useStore($keys);
  const [isAdding, setAdding] = useState(false);
  useEffect(() => void loadKeys(), [loadKeys]);
  return (
    <Panel
      title={t`API keys`}
      lead={t`With a key, a program reads your apartments, orders and leads, including names and addresses. It can change nothing.`}
    >
      <WhenLoaded
        loaded={loaded}
        retry={loadKeys}
        show={(keys) =>
          keys.length > 0 && (
            <ul className={styles.rows}>
              {keys.map((key) => (
                <Row key={key.id} apiKey={key} />
              ))}
            </ul>
          )
        }
      />
      <Button className={styles.start} onClick={() => setAdding(true)}>
        <Icon shape={Plus} />
        {t`Make a key`}
      </Button>
      <p>
        <a
          className={styles.textLink}
          href={`${office.server_origin}/api/openapi.json`}
          target="_blank"
          rel="noreferrer"
        >
          {t`All events and calls, for developers (OpenAPI)`}
        </a>
      </p>
      {isAdding && <AddKey onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function Row({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const { t } = useLingui();
  const { day, moment } = useTimes();
  const { revokeKey } = usePart(createIntegrations);
  const { id, name, ending, created_by: colleague, used_at } = apiKey;
  const [date, time] = [day(apiKey.created_at), used_at && moment(used_at)];
  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        <p>
          <span className={styles.strong}>{name}</span> <span className={muted}>…{ending}</span>
        </p>
        <p className={muted}>
          {t`Made on ${date} by ${colleague}`} · {time ? t`Last used ${time}` : t`Never used`}
        </p>
      </div>
      <RemoveButton
        label={t`Revoke the key ${name}`}
        action={t`Revoke`}
        remove={() => revokeKey(id)}
      >
        {t`It stops working at once, for every program that uses it.`}
      </RemoveButton>
    </li>
  );
}

function AddKey({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { addKey } = usePart(createIntegrations);
  const [key, setKey] = useState<string>();
  const form = useForm({ name: useChecks().filled }, async ({ name }) => {
    const outcome = await addKey(name);
    if (outcome.ok) setKey(outcome.data.key);
    return undefined;
  });

  if (key)
    return (
      <SecretDialog title={t`API key made`} label={t`API key`} secret={key} onClose={onClose}>
        {t`The program sends it as a bearer token. Keep it on a server, and never in a web page.`}
      </SecretDialog>
    );
  return (
    <FormDialog title={t`Make a key`} action={t`Make the key`} form={form} onClose={onClose}>
      <TextField
        label={t`Name of the key`}
        hint={t`Such as the program that will use it`}
        autoComplete="off"
        maxLength={MAX_KEY_NAME_LENGTH}
        {...form.field('name')}
      />
    </FormDialog>
  );
}
