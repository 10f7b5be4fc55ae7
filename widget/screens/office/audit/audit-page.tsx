import { useLingui } from '@lingui/react/macro';
import { History } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { AuditKind } from '../../../../src/domain/audit';
import { SelectField } from '../../../kit/select-field';
import { useOffice } from '../office-context';
import { Page } from '../page';
import * as styles from '../page.css';
import { Notice } from '../states';
import { EventList } from './event-list';

export function AuditPage(): ReactNode {
  const { t } = useLingui();
  const { office, project } = useOffice();
  const [kind, setKind] = useState('');
  const [scope, setScope] = useState('');
  const kinds: Record<AuditKind | '', string> = {
    '': t`Everything`,
    imports: t`Workbooks`,
    invitations: t`Invitations and reminders`,
    orders: t`Confirmations and voids`,
    offers: t`Offers`,
    buyers: t`Buyers and deadlines`,
    staff: t`Staff`,
    integrations: t`Integrations`,
    help: t`Help given to buyers`,
  };
  return (
    <Page title={t`Audit trail`} lead={t`Who did what and when, newest first.`}>
      <div className={styles.fields}>
        <SelectField
          label={t`Events`}
          value={kind}
          options={Object.entries(kinds).map(([value, label]) => ({ value, label }))}
          onChange={setKind}
        />
        {office.projects.length > 1 && (
          <SelectField
            label={t`Scope`}
            value={scope}
            options={[
              { value: '', label: t`Whole company` },
              { value: String(project.id), label: project.name },
            ]}
            onChange={setScope}
          />
        )}
      </div>
      <EventList
        key={`${kind} ${scope}`}
        filter={{ kind: (kind || undefined) as AuditKind | undefined, project: scope || undefined }}
        className={styles.panel.sheet}
        empty={
          <Notice
            icon={History}
            title={t`Nothing of this kind yet`}
            text={t`Choose another filter, or come back later. Events are recorded as they happen.`}
          />
        }
      />
    </Page>
  );
}
