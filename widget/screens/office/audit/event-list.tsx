import { useStore } from '@nanostores/react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { AuditEntry } from '../../../../src/contract/office';
import { createAuditTrail, type TrailFilter } from '../../../../src/designer/office/audit-trail';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useOffice } from '../office-context';
import { PagedRows } from '../paged-rows';
import { WhenLoaded } from '../states';
import { useTimes } from '../use-times';
import * as styles from './event-list.css';
import { useEventWords } from './use-event-words';

interface EventListProps {
  filter: TrailFilter;
  /** The events are loaded again when this changes. */
  version?: unknown;
  className?: string;
  empty: ReactNode;
}

export function EventList({ filter, version, className, empty }: EventListProps): ReactNode {
  const trail = usePart(createAuditTrail);
  const loaded = useStore(trail.$listed);
  const open = useEffectEvent(() => trail.open(filter));
  useEffect(() => void open(), [version]);
  useEffect(() => trail.close, [trail]);
  return (
    <WhenLoaded
      loaded={loaded}
      retry={() => trail.open(filter)}
      show={(listed) =>
        listed.items.length === 0 ? (
          empty
        ) : (
          <div className={className}>
            <PagedRows
              listed={listed}
              loadOlder={trail.loadOlder}
              row={(event) => <Event event={event} namesPlace={!filter.apartment_id} />}
            />
          </div>
        )
      }
    />
  );
}

function Event({ event, namesPlace }: { event: AuditEntry; namesPlace: boolean }): ReactNode {
  const { office } = useOffice();
  const { moment } = useTimes();
  const { title, facts } = useEventWords(event);
  const { at, actor, project, apartment } = event;
  const place = [
    office.projects.length > 1 && project?.name,
    apartment && apartmentLabel(apartment),
  ];
  const details = [namesPlace && place.filter(Boolean).join(' '), ...facts].filter(Boolean);
  return (
    <li className={styles.event}>
      <div className={styles.what}>
        <p className={styles.title}>{title}</p>
        <p className={muted}>{details.join(' · ')}</p>
      </div>
      <p className={styles.who}>
        <time dateTime={at}>{moment(at)}</time>
        <span>{actor.name}</span>
      </p>
    </li>
  );
}
