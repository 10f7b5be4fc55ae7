import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { MessageCircle } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import type { ListedRequest } from '../../../src/contract/requests';
import { createOfficeRequests } from '../../../src/designer/requests/office-requests';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { Button } from '../../kit/button';
import { usePart } from '../account/account-provider';
import { OfficeLink } from '../office/links';
import { useOffice } from '../office/office-context';
import { Page, Panel } from '../office/page';
import { Notice, WhenLoaded } from '../office/states';
import { useRefresh } from '../office/use-refresh';
import { useTimes } from '../office/use-times';
import { OfficeRequestPage } from './office-request';
import { RowContent } from './request-words';
import { RequestsProvider } from './requests-provider';
import * as styles from './requests.css';

/** The office's list of a project's requests, or one of them. */
export default function OfficeRequestsPage({ requestId }: { requestId?: number }): ReactNode {
  return (
    <RequestsProvider>
      {requestId ? <OfficeRequestPage key={requestId} id={requestId} /> : <List />}
    </RequestsProvider>
  );
}

function List(): ReactNode {
  const { t } = useLingui();
  const { id } = useOffice().project;
  const { $listed, list, close } = usePart(createOfficeRequests);
  const loaded = useStore($listed);
  useEffect(() => {
    void list(id);
    return close;
  }, [list, close, id]);
  useRefresh(() => list(id));

  return (
    <Page
      title={t`Requests`}
      lead={t`What buyers have asked. Those that have waited longest for an answer come first.`}
    >
      <WhenLoaded
        loaded={loaded}
        retry={() => list(id)}
        show={(all) =>
          all.length === 0 ? (
            <Notice
              icon={MessageCircle}
              title={t`No requests yet`}
              text={t`Invite your buyers from the board. They can then ask from any room or option, and you answer here.`}
            />
          ) : (
            <>
              <Rows
                title={t`Waiting for your answer`}
                requests={all.filter((one) => one.waiting_since)}
              />
              <Rows title={t`Dealt with`} requests={all.filter((one) => !one.waiting_since)} />
            </>
          )
        }
      />
    </Page>
  );
}

const PAGE_LENGTH = 50;

function Rows({ title, requests }: { title: string; requests: ListedRequest[] }): ReactNode {
  const { t } = useLingui();
  const { day } = useTimes();
  const [shown, setShown] = useState(PAGE_LENGTH);
  if (requests.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className={styles.tight}>
        {requests.slice(0, shown).map((request) => {
          const { id, apartment, asked_by, waiting_since, updated_at } = request;
          const lead = [apartmentLabel(apartment), asked_by, day(waiting_since ?? updated_at)];
          return (
            <li key={id}>
              <OfficeLink
                part="request"
                to={{ section: 'requests', requestId: id }}
                className={styles.row}
              >
                <RowContent request={request} lead={lead.join(' · ')} />
              </OfficeLink>
            </li>
          );
        })}
      </ul>
      {requests.length > shown && (
        <Button className={styles.start} onClick={() => setShown(shown + PAGE_LENGTH)}>
          {t`Show more`}
        </Button>
      )}
    </Panel>
  );
}
