import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { SearchX, UserRoundSearch } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import type { Customer } from '../../../src/contract/office';
import { createCustomers, type Found } from '../../../src/designer/office/customers';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { button } from '../../kit/button.css';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { tag } from './controls.css';
import { ClientLink, OfficeLink } from './links';
import { useOffice } from './office-context';
import { Page } from './page';
import * as styles from './page.css';
import { SearchField } from './search-field';
import { Notice, WhenLoaded } from './states';

export function CustomersPage(): ReactNode {
  const { t } = useLingui();
  const customers = usePart(createCustomers);
  const search = useStore(customers.$search);
  const found = useStore(customers.$found);
  useEffect(() => void customers.load(), [customers]);
  return (
    <Page
      title={t`Customers`}
      lead={t`Everyone who has an account or an apartment, in any project.`}
    >
      <SearchField
        label={t`Find a customer`}
        placeholder={t`Name or email`}
        value={search}
        onChange={customers.type}
      />
      <WhenLoaded
        loaded={found}
        retry={customers.load}
        show={(value) => <Results found={value} isSearch={search.trim() !== ''} />}
      />
    </Page>
  );
}

function Results({ found, isSearch }: { found: Found; isSearch: boolean }): ReactNode {
  const { t } = useLingui();
  const { customers, total } = found;
  const shown = customers.length;
  if (total === 0)
    return isSearch ? (
      <Notice
        icon={SearchX}
        title={t`Nobody found`}
        text={t`Try a part of the name or of the email address.`}
      />
    ) : (
      <Notice
        icon={UserRoundSearch}
        title={t`No customers yet`}
        text={t`Open an apartment on the board, and add its buyers. Visitors who register appear here too.`}
      />
    );
  return (
    <div className={styles.panel.sheet}>
      <p role="status" className={muted}>
        {shown < total
          ? t`The first ${shown} of ${total}. Search to narrow the list.`
          : t`Found: ${total}`}
      </p>
      <ul className={styles.rows}>
        {customers.map((customer) => (
          <Row key={`${customer.id} ${customer.email}`} customer={customer} />
        ))}
      </ul>
    </div>
  );
}

function Row({ customer }: { customer: Customer }): ReactNode {
  const { t } = useLingui();
  const { office } = useOffice();
  const { id, name, email, is_verified, apartments } = customer;
  return (
    <li className={styles.row}>
      <div className={styles.rowText}>
        <p className={styles.strong}>{name ?? email}</p>
        {name && <p className={muted}>{email}</p>}
      </div>
      <div className={styles.rowLinks}>
        {apartments.map((apartment) => (
          <OfficeLink
            key={apartment.id}
            className={button.link}
            to={{ section: 'board', projectId: apartment.project_id, apartmentId: apartment.id }}
          >
            {office.projects.length > 1 && `${apartment.project_name} `}
            {apartmentLabel(apartment)}
          </OfficeLink>
        ))}
      </div>
      <div className={styles.rowEnd}>
        {id !== null && is_verified ? (
          <ClientLink userId={id} className={button.secondary}>
            {t`Open dashboard`}
          </ClientLink>
        ) : (
          <span className={tag.faint}>
            {id === null ? t`No account yet` : t`Email not verified`}
          </span>
        )}
      </div>
    </li>
  );
}
