import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Plus } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { StaffMember } from '../../../../src/contract/office';
import { createStaffList } from '../../../../src/designer/office/staff-list';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { InlineSelect } from '../../../kit/inline-select';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { tag } from '../controls.css';
import { MailNotice, useMailQueued } from '../mail/mail-notice';
import { useOffice } from '../office-context';
import { Page } from '../page';
import * as styles from '../page.css';
import { RemoveButton } from '../remove-button';
import { WhenLoaded } from '../states';
import { AddStaffDialog } from './add-staff-dialog';
import { useRoles, type StaffRole } from './use-roles';

export function StaffPage(): ReactNode {
  const { t } = useLingui();
  const staff = usePart(createStaffList);
  const loaded = useStore(staff.$members);
  const [isAdding, setAdding] = useState(false);
  useEffect(() => void staff.load(), [staff]);
  return (
    <Page
      title={t`Staff`}
      lead={t`Designers follow the board and help buyers. Administrators also publish workbooks, void orders and manage staff.`}
      action={
        loaded.status === 'ready' && (
          <Button look="primary" onClick={() => setAdding(true)}>
            <Icon shape={Plus} />
            {t`Add a colleague`}
          </Button>
        )
      }
    >
      <MailNotice />
      <WhenLoaded
        loaded={loaded}
        retry={staff.load}
        show={(members) => (
          <div className={styles.panel.sheet}>
            <ul className={styles.rows}>
              {members.map((member) => (
                <Member key={member.id} member={member} />
              ))}
            </ul>
          </div>
        )}
      />
      {isAdding && <AddStaffDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Member({ member }: { member: StaffMember }): ReactNode {
  const { t } = useLingui();
  const { user } = useOffice();
  const roles = useRoles();
  const staff = usePart(createStaffList);
  const showSuccess = useSuccessToast();
  const onQueued = useMailQueued();
  const { id, name, email, role, is_set_up } = member;
  // Nobody can lock themselves out, so a company always keeps an administrator.
  const isSelf = id === user.id;
  const isAwaited = !is_set_up && !isSelf;

  async function sendLink(address: string): Promise<void> {
    if ((await staff.add({ email: address, role })).ok) onQueued(t`Link sent to ${address}`);
  }

  async function changeRole(next: string): Promise<void> {
    if ((await staff.changeRole(id, next as StaffRole)).ok) showSuccess(t`Role changed`);
  }

  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        <p>
          <span className={styles.strong}>{name}</span>{' '}
          {isSelf && <span className={tag.plain}>{t`You`}</span>}
          {isAwaited && <span className={tag.warning}>{t`No password yet`}</span>}
        </p>
        <p className={muted}>{email}</p>
      </div>
      {isAwaited && email && (
        <ActionButton look="link" act={() => sendLink(email)}>
          {t`Send a new link`}
        </ActionButton>
      )}
      {isSelf ? (
        <span className={muted}>{roles.names[role]}</span>
      ) : (
        <div className={styles.rowEnd}>
          <InlineSelect
            label={t`Role of ${name}`}
            value={role}
            options={roles.options}
            onChange={(next) => void changeRole(next)}
          >
            {roles.names[role]}
          </InlineSelect>
          <RemoveButton
            label={t`Remove ${name}`}
            question={t`Remove ${name}?`}
            action={t`Remove`}
            remove={() => staff.remove(id)}
          >
            {t`They are logged out everywhere and can no longer open the office. What they did stays in the audit trail.`}
          </RemoveButton>
        </div>
      )}
    </li>
  );
}
