import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Mail } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { MailRecord } from '../../../../src/contract/office';
import { createMails, isLeaving } from '../../../../src/designer/office/mails';
import type { MailState } from '../../../../src/domain/mail';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { tag } from '../controls.css';
import { Page } from '../page';
import * as styles from '../page.css';
import { PagedRows } from '../paged-rows';
import { StateFilter } from '../state-filter';
import { Notice, WhenLoaded } from '../states';
import { useRefresh } from '../use-refresh';
import { useTimes } from '../use-times';
import { MailNotice } from './mail-notice';
import { MailTrouble } from './mail-trouble';
import { useMailWords } from './use-mail-words';

const TONES: Record<MailState, keyof typeof tag> = {
  waiting: 'info',
  sent: 'success',
  failed: 'error',
  outbox: 'warning',
};

export function MailPage(): ReactNode {
  const { t } = useLingui();
  const { states } = useMailWords();
  const mails = usePart(createMails);
  const loaded = useStore(mails.$listed);
  const [state, setState] = useState<MailState>();
  useEffect(() => void mails.open(state), [mails, state]);
  useEffect(() => mails.close, [mails]);
  useRefresh(mails.refresh, loaded.status === 'ready' && loaded.value.items.some(isLeaving));

  return (
    <Page
      title={t`Mail`}
      lead={t`What became of each email, newest first. “Sent” means that your mail server has taken it.`}
    >
      <MailNotice />
      <StateFilter names={states} value={state} onChange={setState} />
      <WhenLoaded
        loaded={loaded}
        retry={() => mails.open(state)}
        show={(listed) =>
          listed.items.length === 0 ? (
            <Notice
              icon={Mail}
              title={t`Nothing of this kind yet`}
              text={t`Invite your buyers from the board. Every email to them is then listed here.`}
            />
          ) : (
            <div className={styles.panel.sheet}>
              <PagedRows
                listed={listed}
                loadOlder={mails.loadOlder}
                row={(mail) => <Row mail={mail} />}
              />
            </div>
          )
        }
      />
    </Page>
  );
}

function Row({ mail }: { mail: MailRecord }): ReactNode {
  const words = useMailWords();
  const { moment } = useTimes();
  const at = mail.tried_at ?? mail.queued_at;
  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        <p className={styles.strong}>{mail.email}</p>
        <p className={muted}>
          {words.kind(mail.kind)} · <time dateTime={at}>{moment(at)}</time>
        </p>
      </div>
      <span className={tag[TONES[mail.state]]}>{words.states[mail.state]}</span>
      <MailTrouble mail={mail} canResend={mail.can_resend} />
    </li>
  );
}
