import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { createNotifications } from '../../../src/designer/office/notifications';
import { PACES, TOPICS, type Pace, type Topic } from '../../../src/domain/events';
import { InlineSelect } from '../../kit/inline-select';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useSuccessToast } from '../account/use-success-toast';
import { MailNotice } from './mail/mail-notice';
import { useOffice } from './office-context';
import { Page } from './page';
import * as styles from './page.css';
import { WhenLoaded } from './states';

export function NotificationsPage(): ReactNode {
  const { t } = useLingui();
  const address = useOffice().user.email ?? '';
  const notifications = usePart(createNotifications);
  const loaded = useStore(notifications.$choices);
  const showSuccess = useSuccessToast();
  useEffect(() => void notifications.load(), [notifications]);

  const topics: Record<Topic, [name: string, meaning: string]> = {
    orders: [t`Orders`, t`An order is confirmed, changed, closed out, resold or voided.`],
    changes: [t`Answers to changes`, t`A buyer accepts or declines a change or a substitution.`],
    requests: [t`Requests`, t`A buyer asks something, writes back or answers an offer.`],
    leads: [t`Leads`, t`A visitor asks for a quote, or saves a design for an unsold apartment.`],
  };
  const paces: Record<Pace, string> = {
    'at-once': t`At once`,
    daily: t`Once a day`,
    never: t`No email`,
  };

  async function choose(topic: Topic, pace: Pace): Promise<void> {
    if ((await notifications.choose(topic, pace)).ok) showSuccess(t`Your choice is saved`);
  }

  return (
    <Page
      title={t`My notifications`}
      lead={t`What is emailed to ${address}, from all projects. The daily email leaves at 7:00, and only if there is news. You are not told of what you did yourself.`}
    >
      <MailNotice />
      <WhenLoaded
        loaded={loaded}
        retry={notifications.load}
        show={(choices) => (
          <div className={styles.panel.sheet}>
            <ul className={styles.rows}>
              {TOPICS.map((topic) => (
                <li key={topic} className={styles.row}>
                  <div className={styles.rowText}>
                    <p className={styles.strong}>{topics[topic][0]}</p>
                    <p className={muted}>{topics[topic][1]}</p>
                  </div>
                  <div className={styles.rowEnd}>
                    <InlineSelect
                      label={topics[topic][0]}
                      value={choices[topic]}
                      options={PACES.map((value) => ({ value, label: paces[value] }))}
                      onChange={(pace) => void choose(topic, pace as Pace)}
                    >
                      {paces[choices[topic]]}
                    </InlineSelect>
                  </div>
                </li>
              ))}
            </ul>
          </div>
        )}
      />
    </Page>
  );
}
