import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { ChevronLeft, Plus } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { createListing } from '../../../src/designer/dashboard/listing';
import { useDesignerState, useIsPhone } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { useAccount, usePart } from '../account/account-provider';
import { back } from '../account/card.css';
import { WaitingChanges } from '../changes/waiting-changes';
import { RequestList } from '../requests/request-list';
import * as styles from './dashboard.css';
import { Dialogs, type Asked } from './dialogs';
import { FilterBar } from './filter-bar';
import { PlanList } from './plan-list';
import { Empty, LoadFailed, Loading } from './states';

export function Dashboard({
  userId,
  requestId,
}: {
  userId?: number;
  requestId?: number;
}): ReactNode {
  const { t } = useLingui();
  const { accountRouter } = useAccount();
  const { work } = useDesignerState();
  const isPhone = useIsPhone();
  const listing = usePart(createListing);
  const state = useStore(listing.$listing);
  const [asked, ask] = useState<Asked>();

  useEffect(() => {
    void listing.open(userId);
    return listing.close;
  }, [listing, userId]);

  const listed = state.status === 'ready' ? state : undefined;
  const hasCards = listed !== undefined && listed.places.length > 0;
  const add = (): void => ask({ dialog: 'add' });
  return (
    <div part="dashboard" className={styles.screen}>
      <div className={styles.page}>
        {work && (
          <Button look="quiet" className={back} onClick={() => void accountRouter.backToDesign()}>
            <Icon shape={ChevronLeft} />
            {t`Back to your design`}
          </Button>
        )}
        <div className={styles.header}>
          <div className={styles.titles}>
            <h2 className={styles.title}>{t`Apartments and packages`}</h2>
            {listed?.client && (
              <p className={styles.client}>
                {t`Client`}: <strong className={styles.clientName}>{listed.client.name}</strong>
                {listed.client.email && ` · ${listed.client.email}`}
              </p>
            )}
          </div>
          <Button label={t`Add apartment`} className={styles.add} disabled={!listed} onClick={add}>
            <Icon shape={Plus} />
            {!isPhone && t`Add apartment`}
          </Button>
        </div>
        {state.status === 'loading' && <Loading />}
        {state.status === 'failed' && (
          <LoadFailed failure={state.failure} retry={() => void listing.open(userId)} />
        )}
        {listed && !hasCards && <Empty onAdd={add} />}
        <WaitingChanges userId={userId} onAnswered={() => listing.open(userId)} />
        <RequestList userId={userId} linkedId={requestId} onAccepted={() => listing.open(userId)} />
        {hasCards && <FilterBar places={listed.places} filters={listed.filters} />}
        {hasCards && <PlanList listed={listed} ask={ask} />}
      </div>
      {asked && <Dialogs asked={asked} onClose={() => ask(undefined)} />}
    </div>
  );
}
