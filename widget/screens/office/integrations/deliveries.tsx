import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Delivery, Webhook } from '../../../../src/contract/integration-endpoints';
import { createIntegrations } from '../../../../src/designer/office/integrations';
import type { DeliveryProblem, DeliveryState } from '../../../../src/domain/events';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { row, rowText, strong } from '../page.css';
import { PagedRows } from '../paged-rows';
import { StateFilter } from '../state-filter';
import { WhenLoaded } from '../states';
import { useRefresh } from '../use-refresh';
import { useTimes } from '../use-times';
import * as styles from './deliveries.css';
import { useEventNames } from './use-event-names';

const TONES = { waiting: 'info', delivered: 'success', failed: 'error' } as const;

function useStateNames(): Record<DeliveryState, string> {
  const { t } = useLingui();
  return { waiting: t`Waiting`, delivered: t`Delivered`, failed: t`Failed` };
}

export function Deliveries({ webhooks }: { webhooks: Webhook[] }): ReactNode {
  const { t } = useLingui();
  const { deliveries } = usePart(createIntegrations);
  const loaded = useStore(deliveries.$listed);
  const [state, setState] = useState<DeliveryState>();
  useEffect(() => void deliveries.open(state), [deliveries, state]);
  useEffect(() => deliveries.close, [deliveries]);
  const isAboutToChange = (one: Delivery): boolean => one.state === 'waiting' && one.tries < 3;
  useRefresh(
    deliveries.refresh,
    loaded.status === 'ready' && loaded.value.items.some(isAboutToChange),
  );

  const urlOf = (id: number): string | undefined => webhooks.find((one) => one.id === id)?.url;
  return (
    <Panel
      title={t`Deliveries`}
      lead={t`What became of each event in the last 30 days, newest first.`}
    >
      <StateFilter names={useStateNames()} value={state} onChange={setState} />
      <WhenLoaded
        loaded={loaded}
        retry={() => deliveries.open(state)}
        show={(listed) =>
          listed.items.length === 0 ? (
            <p className={muted}>{t`Nothing of this kind yet`}</p>
          ) : (
            <PagedRows
              listed={listed}
              loadOlder={deliveries.loadOlder}
              row={(delivery) => <Row delivery={delivery} url={urlOf(delivery.webhook_id)} />}
            />
          )
        }
      />
    </Panel>
  );
}

function Row({ delivery, url }: { delivery: Delivery; url: string | undefined }): ReactNode {
  const { t } = useLingui();
  const nameOf = useEventNames();
  const states = useStateNames();
  const { moment } = useTimes();
  const { resend } = usePart(createIntegrations);
  const { id, state, problem, reason, tries, created_at, next_try_at } = delivery;
  const [status, time] = [delivery.status ?? 0, next_try_at && moment(next_try_at)];
  const problems: Record<DeliveryProblem, string> = {
    status: t`The receiver answered with status ${status}.`,
    redirect: t`The receiver redirects elsewhere, which is not followed. Use its final address.`,
    timeout: t`The receiver did not answer in time.`,
    unreachable: t`The receiver cannot be reached.`,
    private: t`The address leads into a private network, which this server does not allow.`,
  };
  return (
    <li className={row}>
      <div className={rowText}>
        <p className={strong}>{nameOf(delivery.type)}</p>
        <p className={muted}>
          <time dateTime={created_at}>{moment(created_at)}</time> · {url}
          {tries > 1 && ` · ${t`Tries: ${tries}`}`}
        </p>
        {problem && (
          <p>
            {problems[problem]} {reason && `(${reason})`} {time && t`Next try: ${time}`}
          </p>
        )}
      </div>
      <span className={tag[TONES[state]]}>{states[state]}</span>
      <ActionButton look="quiet" act={() => resend(id)}>{t`Send again`}</ActionButton>
      <details className={styles.details}>
        <summary className={styles.summary}>{t`What is sent`}</summary>
        <pre className={styles.message}>
          {`webhook-id: ${delivery.message_id}\n${JSON.stringify(JSON.parse(delivery.body), null, 2)}`}
        </pre>
      </details>
    </li>
  );
}
