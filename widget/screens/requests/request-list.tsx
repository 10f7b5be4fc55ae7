import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import type { RequestView } from '../../../src/contract/requests';
import { createRequests } from '../../../src/designer/requests/requests';
import { Extra } from '../../app/extra';
import { lazyView } from '../../app/lazy-view';
import { usePart } from '../account/account-provider';
import { apartmentOf, RowContent } from './request-words';
import { RequestsProvider } from './requests-provider';
import * as styles from './requests.css';

const RequestDialog = lazyView(() => import('./request-dialog'));

/** Loads them for the client whom staff act for, or else for the user. */
export function useRequests(userId: number | undefined): RequestView[] {
  const requests = usePart(createRequests);
  const loaded = useStore(requests.$listed);
  useEffect(() => void requests.open(userId), [requests, userId]);
  return loaded.status === 'ready' ? loaded.value : [];
}

interface RequestRowsProps {
  requests: RequestView[];
  openId: number | undefined;
  onOpen: (id: number | undefined) => void;
  onAccepted?: () => unknown;
  namesApartment?: boolean;
}

/** Each row opens its conversation. */
export function RequestRows(props: RequestRowsProps): ReactNode {
  const { requests, openId, onOpen, onAccepted, namesApartment } = props;
  const opened = requests.find(({ id }) => id === openId);
  const close = (): void => onOpen(undefined);
  if (requests.length === 0) return null;
  return (
    <>
      <ul className={styles.tight}>
        {requests.map((request) => (
          <li key={request.id}>
            <button
              type="button"
              part="request"
              className={styles.row}
              aria-haspopup="dialog"
              onClick={() => onOpen(request.id)}
            >
              <RowContent
                request={request}
                lead={namesApartment ? apartmentOf(request) : undefined}
              />
            </button>
          </li>
        ))}
      </ul>
      {opened && (
        <Extra onFailed={close}>
          <RequestDialog key={opened.id} request={opened} onAccepted={onAccepted} onClose={close} />
        </Extra>
      )}
    </>
  );
}

interface RequestListProps extends Pick<RequestRowsProps, 'onAccepted'> {
  userId?: number;
  /** By default all of the user's. */
  apartmentId?: number;
  /** The one that a mail leads to. */
  linkedId?: number;
}

/** On the dashboard and the summary. Without requests it shows nothing. */
export function RequestList({
  userId,
  apartmentId,
  linkedId,
  onAccepted,
}: RequestListProps): ReactNode {
  const [openId, onOpen] = useState(linkedId);
  const requests = useRequests(userId).filter(
    ({ apartment }) => apartment.id === (apartmentId ?? apartment.id),
  );
  return (
    requests.length > 0 && (
      <Extra>
        <RequestsProvider>
          <Section>
            <RequestRows
              {...{ requests, openId, onOpen, onAccepted }}
              namesApartment={!apartmentId}
            />
          </Section>
        </RequestsProvider>
      </Extra>
    )
  );
}

function Section({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLingui();
  const id = useId();
  return (
    <section part="requests" className={styles.section} aria-labelledby={id}>
      <h3 id={id} className={styles.heading}>{t`Requests`}</h3>
      {children}
    </section>
  );
}
