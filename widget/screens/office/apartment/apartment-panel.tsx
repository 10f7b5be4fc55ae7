import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { useText } from '../../../app/context';
import { Dialog } from '../../../kit/dialog';
import { muted } from '../../../theme/base.css';
import { stack } from '../../account/card.css';
import { ApartmentChanges } from '../../changes/apartment-changes';
import { EventList } from '../audit/event-list';
import { StateTag } from '../board/state-tag';
import { EmbedTexts } from '../embed/embed-texts';
import { useOffice } from '../office-context';
import { Panel } from '../page';
import { Callout } from '../states';
import * as styles from './apartment-panel.css';
import { Buyers } from './buyers';
import { Chosen } from './chosen';
import { Deadline, Stages } from './deadline';
import { Order } from './order';

interface ApartmentPanelProps {
  apartment: BoardApartment;
  today: string;
  onClose: () => void;
}

export function ApartmentPanel({ apartment, today, onClose }: ApartmentPanelProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { project } = useOffice();
  const { id, state, layouts, order, is_retired } = apartment;
  const hasStages = project.stages.length > 0;
  const name = apartmentLabel(apartment);
  return (
    <div className={styles.drawer}>
      <Dialog title={t`Apartment ${name}`} size="reading" isRouted onClose={onClose}>
        <div className={styles.body}>
          <p className={styles.facts}>
            <StateTag state={state} />
            {[project.name, ...layouts.map((layout) => text(layout.name))].join(' · ')}
          </p>
          {is_retired && (
            <Callout tone="warning">
              {t`This apartment is no longer in the workbook. It is listed for the sake of its order.`}
            </Callout>
          )}
          <Order apartment={apartment} />
          {order && !is_retired && <ApartmentChanges apartment={apartment} />}
          {!is_retired && hasStages && <Stages apartment={apartment} today={today} />}
          {order && <Chosen apartment={apartment} />}
          {!is_retired && <Buyers apartment={apartment} />}
          {!is_retired && !order && !hasStages && <Deadline apartment={apartment} today={today} />}
          {!order && <Chosen apartment={apartment} />}
          {!is_retired && (
            <Panel look="plain" title={t`Embed code`}>
              <EmbedTexts target={{ project, apartment }} />
            </Panel>
          )}
          <Panel look="plain" title={t`History`}>
            <EventList
              filter={{ apartment_id: id }}
              version={apartment}
              className={stack}
              empty={<p className={muted}>{t`Nothing has happened here yet.`}</p>}
            />
          </Panel>
        </div>
      </Dialog>
    </div>
  );
}
