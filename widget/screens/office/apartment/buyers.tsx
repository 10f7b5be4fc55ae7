import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { BoardApartment, BoardBuyer } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import { canInvite, isOpen } from '../../../../src/designer/office/board-view';
import { hostedLink } from '../../../../src/designer/office/embed-code';
import { Button } from '../../../kit/button';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useChecks } from '../../account/form/use-checks';
import { InviteDialog } from '../board/invite-dialog';
import { RemindDialog } from '../board/remind-dialog';
import { ClientLink } from '../links';
import { MailTrouble } from '../mail/mail-trouble';
import { useMailWords } from '../mail/use-mail-words';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import * as styles from '../page.css';
import { RemoveButton } from '../remove-button';
import { useTimes } from '../use-times';
import { rowButtons } from './apartment-panel.css';
import { InlineForm } from './inline-form';

export function Buyers({ apartment }: { apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const checks = useChecks();
  const { office, project } = useOffice();
  const { id, buyers, state, order, transaction_status: status } = apartment;
  const contacts = [...apartment.buyer_names, ...apartment.phones];
  const isOnPaper =
    (buyers.length + apartment.buyer_names.length > 0 || status !== 'available') &&
    buyers.every(({ account }) => !account);
  const leads = {
    none: t`Nobody yet. Only the people listed here can confirm a package.`,
    overdue: t`The deadline has passed. Extend it before you invite anyone.`,
  };
  const lead = buyers.length === 0 ? leads.none : state === 'overdue' ? leads.overdue : undefined;

  return (
    <Panel look="plain" title={t`Buyers`} lead={lead}>
      {contacts.length > 0 && <p>{contacts.join(' · ')}</p>}
      {buyers.length > 0 && (
        <ul className={styles.rows}>
          {buyers.map((buyer) => (
            <Buyer key={buyer.email} apartment={apartment} buyer={buyer} />
          ))}
        </ul>
      )}
      <InlineForm
        label={t`New buyer's email`}
        type="email"
        action={t`Add`}
        check={checks.email}
        submit={(email) => board.addBuyer(id, email)}
      />
      {isOnPaper && isOpen(apartment) && (
        <p>
          <a
            className={styles.textLink}
            href={hostedLink(office, { project, apartment, variant: order?.layout.code })}
          >
            {t`Enter a buyer's choices from paper`}
          </a>
        </p>
      )}
    </Panel>
  );
}

function Buyer({ apartment, buyer }: { apartment: BoardApartment; buyer: BoardBuyer }): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const { day } = useTimes();
  const [asked, ask] = useState<'invite' | 'remind'>();
  const close = (): void => ask(undefined);
  const words = useMailWords();
  const { email, account, last_mail: mail } = buyer;
  const isInvitable = canInvite(apartment) || (buyer.is_new_to_order && !apartment.is_retired);
  const hasContacts = apartment.buyer_names.length + apartment.phones.length > 0;
  const invited = buyer.invited_at && day(buyer.invited_at);
  const reminded = buyer.reminded_at && day(buyer.reminded_at);
  const facts = [
    account ? email : t`No account yet`,
    invited && t`invited on ${invited}`,
    reminded && t`reminded on ${reminded}`,
  ];
  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        {account ? (
          <ClientLink userId={account.id} className={styles.textLink} title={t`Open dashboard`}>
            {account.name}
          </ClientLink>
        ) : (
          <p>{email}</p>
        )}
        <p className={muted}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className={rowButtons}>
        {canInvite(apartment) && invited && (
          <Button onClick={() => ask('remind')}>{t`Remind`}</Button>
        )}
        {isInvitable && (
          <Button onClick={() => ask('invite')}>{invited ? t`Invite again` : t`Invite`}</Button>
        )}
        <RemoveButton
          label={t`Remove ${email}`}
          question={t`Remove this buyer?`}
          action={t`Remove`}
          remove={() => board.removeBuyer(apartment.id, email)}
        >
          {t`${email} can no longer confirm a package for this apartment. Their account and any confirmed order stay.`}
          {hasContacts && ` ${t`The names and phone numbers listed here go too.`}`}
        </RemoveButton>
      </div>
      {mail && isInvitable && (
        <MailTrouble
          mail={mail}
          title={`${words.kind(mail.kind)}: ${words.states[mail.state]}`}
          canResend
        />
      )}
      {asked === 'remind' && (
        <RemindDialog apartments={[apartment]} email={email} onClose={close} />
      )}
      {asked === 'invite' && (
        <InviteDialog apartments={[apartment]} email={email} onClose={close} />
      )}
    </li>
  );
}
