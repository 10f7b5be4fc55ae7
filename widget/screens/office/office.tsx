import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Lock } from 'lucide';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { User } from '../../../src/contract/accounts';
import type { Office as OfficeReply } from '../../../src/contract/office';
import { apartmentChangedAt } from '../../../src/designer/changes/change-path';
import { mayOpen, placeAt, type OfficePlace } from '../../../src/designer/office/places';
import { createProjects } from '../../../src/designer/office/projects';
import { lazyView } from '../../app/lazy-view';
import { button } from '../../kit/button.css';
import { useAccount, usePart } from '../account/account-provider';
import { OnArrival } from '../account/on-arrival';
import { AuditPage } from './audit/audit-page';
import { BoardPage } from './board/board-page';
import { CustomersPage } from './customers-page';
import { EmbedPage } from './embed/embed-page';
import * as styles from './frame.css';
import { IntegrationsPage } from './integrations/integrations-page';
import { LeadsPage } from './leads/leads-page';
import { OfficeLink } from './links';
import { useFreshMailStatus } from './mail/mail-notice';
import { MailPage } from './mail/mail-page';
import { NotificationsPage } from './notifications-page';
import { OfficeContext, useOffice } from './office-context';
import { OrdersPage } from './orders/orders-page';
import { Sidebar } from './sidebar';
import { StaffPage } from './staff/staff-page';
import { Notice, WhenLoaded } from './states';
import { WorkbookPage } from './workbook/workbook-page';

const ChangeScreen = lazyView(() => import('../changes/change-screen'));
const EditorPage = lazyView(() => import('../editor/editor-page'));
const PapersPage = lazyView(() => import('../papers/papers-page'));
const RequestsPage = lazyView(() => import('../requests/office-requests'));

export default function Office({ user, path }: { user: User; path: string }): ReactNode {
  const { accountRouter } = useAccount();
  const projects = usePart(createProjects);
  const loaded = useStore(projects.$office);
  const place = placeAt(path);
  useEffect(() => void projects.load(), [projects, user.id]);

  const changedId = apartmentChangedAt(path);
  if (changedId) return <ChangeScreen apartmentId={changedId} />;
  if (!place) return <OnArrival act={accountRouter.showNotFound} />;
  if (loaded.status === 'ready') return <Frame office={loaded.value} user={user} place={place} />;
  return (
    <div className={styles.main}>
      <div className={styles.page}>
        <WhenLoaded loaded={loaded} retry={projects.load} show={() => null} />
      </div>
    </div>
  );
}

function Frame(props: { office: OfficeReply; user: User; place: OfficePlace }): ReactNode {
  const { office, user, place } = props;
  const { accountRouter } = useAccount();
  const project =
    office.projects.find(({ id, is_archived }) =>
      place.projectId ? id === place.projectId : !is_archived,
    ) ?? (place.projectId ? undefined : office.projects[0]);
  const scope = useMemo(
    () => project && { office, project, user, isAdmin: user.roles.includes('admin') },
    [office, project, user],
  );
  useFreshMailStatus();
  const isNewProject = place.draftId !== undefined || place.tab === 'new';
  if (isNewProject || office.projects.length === 0) {
    if (!user.roles.includes('admin')) return <OnArrival act={accountRouter.showNotFound} />;
    return (
      <div className={styles.office}>
        <div className={styles.main}>
          <EditorPage office={office} place={place} />
        </div>
      </div>
    );
  }
  if (!scope) return <OnArrival act={accountRouter.showNotFound} />;
  return (
    <OfficeContext value={scope}>
      <div className={styles.office}>
        <Sidebar section={place.section} />
        <div key={`${place.section} ${scope.project.id}`} className={styles.main}>
          <Section place={place} />
        </div>
      </div>
    </OfficeContext>
  );
}

function Section({ place }: { place: OfficePlace }): ReactNode {
  const { isAdmin, office, project } = useOffice();
  if (!mayOpen(place.section, isAdmin)) return <ForAdmins />;
  switch (place.section) {
    case 'board':
      return <BoardPage apartmentId={place.apartmentId} />;
    case 'requests':
      return <RequestsPage requestId={place.requestId} />;
    case 'leads':
      return <LeadsPage />;
    case 'customers':
      return <CustomersPage />;
    case 'orders':
      return <OrdersPage />;
    case 'purchases':
    case 'cards':
    case 'invoices':
    case 'insights':
      return <PapersPage section={place.section} />;
    case 'mail':
      return <MailPage />;
    case 'edit':
      return <EditorPage office={office} place={{ ...place, projectId: project.id }} />;
    case 'workbook':
      return <WorkbookPage uploadId={place.uploadId} />;
    case 'embed':
      return <EmbedPage />;
    case 'audit':
      return <AuditPage />;
    case 'staff':
      return <StaffPage />;
    case 'integrations':
      return <IntegrationsPage />;
    case 'notifications':
      return <NotificationsPage />;
  }
}

function ForAdmins(): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.page}>
      <Notice
        icon={Lock}
        title={t`This page is for administrators`}
        text={t`As a designer you can follow the board and help buyers.`}
      >
        <OfficeLink to={{ section: 'board' }} className={button.primary}>
          {t`Go to the board`}
        </OfficeLink>
      </Notice>
    </div>
  );
}
