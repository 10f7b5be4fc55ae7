import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Download, UserRoundPlus } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { createLeads } from '../../../../src/designer/office/leads';
import { LEAD_KEPT_DAYS, type LeadState } from '../../../../src/domain/events';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { useOffice } from '../office-context';
import { Page } from '../page';
import * as styles from '../page.css';
import { PagedRows } from '../paged-rows';
import { StateFilter } from '../state-filter';
import { Notice, WhenLoaded } from '../states';
import { useRefresh } from '../use-refresh';
import { LeadRow } from './lead-row';

export function LeadsPage(): ReactNode {
  const { t } = useLingui();
  const { id } = useOffice().project;
  const leads = usePart(createLeads);
  const loaded = useStore(leads.$listed);
  const [state, setState] = useState<LeadState>();
  useEffect(() => void leads.open({ project: String(id), state }), [leads, id, state]);
  useEffect(() => leads.close, [leads]);
  useRefresh(leads.refresh);
  const days = LEAD_KEPT_DAYS;

  return (
    <Page
      title={t`Leads`}
      lead={t`Who has asked for a quote, or saved a design for an unsold apartment.`}
      action={
        <div className={styles.buttons}>
          <ActionButton icon={Download} act={() => leads.download(id, 'xlsx')}>
            {t`Export to Excel`}
          </ActionButton>
          <ActionButton icon={Download} act={() => leads.download(id, 'csv')}>
            {t`Export as CSV`}
          </ActionButton>
        </div>
      }
    >
      <StateFilter
        names={{ open: t`Not dealt with`, handled: t`Dealt with` }}
        value={state}
        onChange={setState}
      />
      <WhenLoaded
        loaded={loaded}
        retry={() => leads.open({ project: String(id), state })}
        show={(listed) =>
          listed.items.length === 0 ? (
            <Notice
              icon={UserRoundPlus}
              title={t`No leads here yet`}
              text={t`Put the embed code on your website. Each new lead is then listed here, and emailed to the sales address.`}
            />
          ) : (
            <div className={styles.panel.sheet}>
              <PagedRows
                listed={listed}
                loadOlder={leads.loadOlder}
                row={(lead) => <LeadRow lead={lead} />}
              />
            </div>
          )
        }
      />
      <p className={muted}>
        {t`A lead is removed ${days} days after its design was last saved, or when its owner deletes their account.`}
      </p>
    </Page>
  );
}
