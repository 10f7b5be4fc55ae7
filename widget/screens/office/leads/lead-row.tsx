import { useLingui } from '@lingui/react/macro';
import { Check, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import type { Lead } from '../../../../src/contract/lead-endpoints';
import { createLeads } from '../../../../src/designer/office/leads';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { LOCALE_LABELS } from '../../../../src/domain/language';
import { formatCents } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { tag } from '../controls.css';
import { useOffice } from '../office-context';
import { row, strong, textLink } from '../page.css';
import { RemoveButton } from '../remove-button';
import { useTimes } from '../use-times';
import * as styles from './leads.css';

export function LeadRow({ lead }: { lead: Lead }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { moment, day } = useTimes();
  const { isAdmin } = useOffice();
  const leads = usePart(createLeads);
  const { id, name, email, handled } = lead;
  const [apartment, total] = [apartmentLabel(lead.apartment), formatCents(lead.total_cents)];
  const [colleague, date] = [handled?.by ?? '', handled ? day(handled.at) : ''];

  return (
    <li className={row}>
      <div className={styles.part}>
        <p className={strong}>{name}</p>
        {email && (
          <p>
            <a className={textLink} href={`mailto:${email.replace(/[%?&#]/g, encodeURIComponent)}`}>
              {email}
            </a>
          </p>
        )}
        <p className={styles.tags}>
          {lead.kind === 'quote' ? (
            <span className={tag.info}>{t`Quote request`}</span>
          ) : (
            <span className={tag.plain}>{t`Saved design`}</span>
          )}
          <span className={tag.faint}>{lead.is_subscribed ? t`Newsletter` : t`No newsletter`}</span>
          {!lead.is_verified && <span className={tag.warning}>{t`Not verified`}</span>}
        </p>
      </div>
      <div className={styles.part}>
        <p className={strong}>
          {t`Apartment ${apartment}`} ·{' '}
          {lead.has_on_request ? t`${total} + prices on request` : total}
        </p>
        <p>
          <a className={textLink} href={lead.design_url} target="_blank" rel="noreferrer">
            {text(lead.package_name)}
          </a>
        </p>
        <p className={muted}>
          <time dateTime={lead.created_at}>{moment(lead.created_at)}</time> ·{' '}
          {LOCALE_LABELS[lead.locale]}
        </p>
        {handled && (
          <p className={styles.tags}>
            <span className={tag.success}>{t`Dealt with`}</span>
            <span className={muted}>
              {colleague}, {date}
            </span>
          </p>
        )}
      </div>
      <div className={styles.actions}>
        <ActionButton
          icon={handled ? Undo2 : Check}
          look={handled ? 'quiet' : undefined}
          act={() => leads.mark(id, !handled)}
        >
          {handled ? t`Reopen` : t`Mark as dealt with`}
        </ActionButton>
        {isAdmin && (
          <RemoveButton
            label={t`Erase the lead of ${name}`}
            action={t`Erase`}
            remove={() => leads.remove(id)}
          >
            {t`This cannot be undone. Their account and their saved designs stay.`}
          </RemoveButton>
        )}
      </div>
    </li>
  );
}
