import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Building2, Mail, SearchX } from 'lucide';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard, type ProjectBoard } from '../../../../src/designer/office/board';
import {
  canInvite,
  isOpen,
  listed,
  stagesWhere,
  WHOLE_BOARD,
} from '../../../../src/designer/office/board-view';
import { createCustomers } from '../../../../src/designer/office/customers';
import { createEntrance } from '../../../../src/designer/office/entrance';
import { pathTo } from '../../../../src/designer/office/places';
import { useIsPhone } from '../../../app/context';
import { Button } from '../../../kit/button';
import { Icon } from '../../../kit/icon';
import { usePart } from '../../account/account-provider';
import { OnArrival } from '../../account/on-arrival';
import { ApartmentPanel } from '../apartment/apartment-panel';
import { useOffice } from '../office-context';
import { Page } from '../page';
import { buttons } from '../page.css';
import { Notice } from '../states';
import { ApartmentTable } from './apartment-table';
import { BoardFilters, BoardSearch } from './board-filters';
import { BoardNotices } from './board-notices';
import { mailButtons } from './board.css';
import { CloseOutDialog } from './close-out-dialog';
import { DeadlineDialog } from './deadline-dialog';
import { InviteDialog } from './invite-dialog';
import { Progress } from './progress';
import { RemindDialog } from './remind-dialog';
import { WithBoard } from './with-board';

export function BoardPage({ apartmentId }: { apartmentId?: number }): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const entrance = usePart(createEntrance);
  const wayOut = useRef<'back' | 'replace' | 'taken'>('replace');
  useEffect(() => {
    if (apartmentId === undefined) wayOut.current = 'back';
  }, [apartmentId]);

  /** A panel that was opened from the board takes its step along, or Back would seem to do nothing. */
  function close(): void {
    if (wayOut.current === 'replace')
      return entrance.go(pathTo({ section: 'board', projectId: project.id }), 'replace');
    if (wayOut.current === 'back') history.back();
    wayOut.current = 'taken';
  }

  function panelOf({ apartments, today }: ProjectBoard): ReactNode {
    const apartment = apartments.find(({ id }) => id === apartmentId);
    if (!apartment) return <OnArrival act={close} />;
    return <ApartmentPanel key={apartmentId} {...{ apartment, today }} onClose={close} />;
  }

  return (
    <Page title={project.name} lead={t`Where each apartment stands, from sale to confirmed order.`}>
      <WithBoard
        show={(board) => (
          <>
            <Apartments apartments={board.apartments} />
            {apartmentId !== undefined && panelOf(board)}
          </>
        )}
      />
    </Page>
  );
}

function Apartments({ apartments }: { apartments: BoardApartment[] }): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const { stages } = useOffice().project;
  const view = useDeferredValue(useStore(board.$view));
  const filters = useRef<HTMLDivElement>(null);
  const shown = useMemo(() => listed(apartments, view), [apartments, view]);
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const [asked, setAsked] = useState<{
    Dialog: typeof InviteDialog;
    apartments: BoardApartment[];
  }>();
  const isPhone = useIsPhone();
  // Above a phone's keyboard there is room only for the field and what it finds.
  const hasOverview = !isPhone || view.search === '';

  function showOverdue(): void {
    board.look({ ...WHOLE_BOARD, state: 'overdue' });
    filters.current?.scrollIntoView();
  }

  if (apartments.length === 0)
    return (
      <Notice
        icon={Building2}
        title={t`No apartments yet`}
        text={t`Bring your sales table under “Edit project”, and publish it.`}
      />
    );
  // A filter also hides ticks, so that nobody out of sight gets a mail.
  const open = shown.filter(isOpen);
  const chosen = open.filter(({ id }) => ticked.has(id));
  const isChosen = chosen.length > 0;
  const meant = isChosen ? chosen : open;
  const invitable = meant.filter(canInvite);
  const count = invitable.length;
  const ask = (Dialog: typeof InviteDialog, which: BoardApartment[]) => (): void =>
    setAsked({ Dialog, apartments: which });
  return (
    <>
      {isPhone && <BoardSearch />}
      {hasOverview && (
        <>
          <BoardNotices apartments={apartments} showOverdue={showOverdue} />
          <Progress apartments={apartments} />
          <BoardFilters ref={filters} apartments={apartments} />
        </>
      )}
      {shown.length === 0 ? (
        <NoMatch search={view.search} />
      ) : (
        <ApartmentTable
          apartments={shown}
          ticked={ticked}
          setTicked={setTicked}
          action={
            meant.length > 0 &&
            (hasOverview || isChosen) && (
              <div className={mailButtons}>
                {stagesWhere(meant, (state) => state === 'overdue').length > 0 && (
                  <Button onClick={ask(CloseOutDialog, meant)}>{t`Close out`}</Button>
                )}
                {(isChosen || stages.length > 0) && (
                  <Button onClick={ask(DeadlineDialog, meant)}>{t`Move a deadline`}</Button>
                )}
                {invitable.some(({ buyers }) => buyers.some(({ invited_at }) => invited_at)) && (
                  <Button onClick={ask(RemindDialog, invitable)}>{t`Remind`}</Button>
                )}
                {count > 0 && (
                  <Button look="primary" onClick={ask(InviteDialog, invitable)}>
                    <Icon shape={Mail} />
                    {isChosen ? t`Invite selected (${count})` : t`Invite buyers`}
                  </Button>
                )}
              </div>
            )
          }
        />
      )}
      {asked && (
        <asked.Dialog
          apartments={asked.apartments}
          onSent={() => setTicked(new Set())}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

function NoMatch({ search }: { search: string }): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const board = usePart(createBoard);
  const customers = usePart(createCustomers);
  const entrance = usePart(createEntrance);
  function searchCustomers(): void {
    customers.type(search);
    entrance.go(pathTo({ section: 'customers', projectId: project.id }));
  }
  return (
    <Notice
      icon={SearchX}
      title={t`No apartment matches`}
      text={t`Try another search, or clear the filters.`}
    >
      <div className={buttons}>
        <Button onClick={() => board.look(WHOLE_BOARD)}>{t`Clear the filters`}</Button>
        {search && <Button onClick={searchCustomers}>{t`Search all customers`}</Button>}
      </div>
    </Notice>
  );
}
