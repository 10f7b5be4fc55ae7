import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { canInvite, totalsOf } from '../../../../src/designer/office/board-view';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { Button } from '../../../kit/button';
import { button } from '../../../kit/button.css';
import { OfficeLink } from '../links';
import { MailNotice } from '../mail/mail-notice';
import { rowLinks, start } from '../page.css';
import { Callout } from '../states';

const MOST_LINKS = 12;

/** What needs someone's attention, above the board. */
export function BoardNotices(props: {
  apartments: BoardApartment[];
  showOverdue: () => void;
}): ReactNode {
  const { apartments, showOverdue } = props;
  const { t } = useLingui();
  const { overdue } = totalsOf(apartments).counts;
  const unreached = apartments.filter(
    (one) => canInvite(one) && one.buyers.some(({ last_mail }) => last_mail?.state === 'failed'),
  );
  const declined = apartments.filter(({ changes }) => changes.declined > 0);
  return (
    <>
      <MailNotice />
      {unreached.length > 0 && (
        <Callout tone="error" title={t`An invitation or a reminder has failed`}>
          <p>{t`Open the apartment to see why, and to send it again.`}</p>
          <ApartmentLinks apartments={unreached.slice(0, MOST_LINKS)}>
            {unreached.length > MOST_LINKS && (
              <OfficeLink className={button.link} to={{ section: 'mail' }}>
                {t`All`} ({unreached.length})
              </OfficeLink>
            )}
          </ApartmentLinks>
        </Callout>
      )}
      {declined.length > 0 && (
        <Callout tone="warning" title={t`A buyer has declined a change`}>
          <ApartmentLinks apartments={declined} />
        </Callout>
      )}
      {overdue > 0 && (
        <Callout
          tone="warning"
          title={t`${plural(overdue, { one: 'The deadline has passed for # apartment', other: 'The deadline has passed for # apartments' })}`}
        >
          <p>{t`Their buyers can no longer confirm. Extend the deadline, confirm for them, or close out with the standard.`}</p>
          <Button look="link" className={start} onClick={showOverdue}>
            {t`Show these apartments`}
          </Button>
        </Callout>
      )}
    </>
  );
}

function ApartmentLinks(props: { apartments: BoardApartment[]; children?: ReactNode }): ReactNode {
  return (
    <p className={rowLinks}>
      {props.apartments.map((apartment) => (
        <OfficeLink
          key={apartment.id}
          className={button.link}
          to={{ section: 'board', apartmentId: apartment.id }}
        >
          {apartmentLabel(apartment)}
        </OfficeLink>
      ))}
      {props.children}
    </p>
  );
}
