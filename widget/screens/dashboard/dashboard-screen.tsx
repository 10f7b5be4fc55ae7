import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { createClientView } from '../../../src/designer/dashboard/client-view';
import { selectedUser } from '../../../src/designer/state';
import { useDesigner, useDesignerState } from '../../app/context';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { Spinner } from '../../kit/spinner';
import { useAccount, usePart } from '../account/account-provider';
import { Failed } from '../account/failed';
import { useLoad } from '../account/form/use-load';
import { OnArrival } from '../account/on-arrival';
import { Dashboard } from './dashboard';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/dashboard' });

interface DashboardScreenProps {
  path: string;
  /** As the path has it. */
  userId?: string;
  /** The request that a mail leads to. */
  requestId?: string;
  /** The code of a link that staff asked for. */
  token?: string;
}

export default function DashboardScreen(props: DashboardScreenProps): ReactNode {
  const { path, userId, requestId, token } = props;
  const { accountRouter } = useAccount();
  const user = useStore(useDesigner().$session)?.user;
  const selected = selectedUser(useDesignerState());

  if (userId && !/^[1-9]\d{0,8}$/.test(userId))
    return <OnArrival act={accountRouter.showNotFound} />;
  if (userId && token) return <ClientLink path={path} token={token} />;
  if (!user) return <OnArrival act={() => accountRouter.logInFirst(path)} />;
  const shownId = userId ? Number(userId) : selected;
  return (
    <WithMessages catalogues={CATALOGUES}>
      <Dashboard
        key={`${user.id} ${shownId}`}
        userId={shownId}
        requestId={Number(requestId) || undefined}
      />
    </WithMessages>
  );
}

function ClientLink({ path, token }: { path: string; token: string }): ReactNode {
  const { t } = useLingui();
  const clientView = usePart(createClientView);
  const { loaded, retry } = useLoad(() => clientView.enter(path, token));
  return loaded && !loaded.value.ok ? (
    <Failed outcome={loaded.value} retry={retry} />
  ) : (
    <Spinner label={t`Loading`} />
  );
}
