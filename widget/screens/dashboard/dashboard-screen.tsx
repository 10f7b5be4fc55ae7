import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { selectedUser } from '../../../src/designer/state';
import { useDesigner, useDesignerState } from '../../app/context';
import { lazyView } from '../../app/lazy-view';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { useAccount } from '../account/account-provider';
import { OnArrival } from '../account/on-arrival';
import { Dashboard } from './dashboard';

const LoginCode = lazyView(() => import('../account/login-code'));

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
  if (userId && token) return <LoginCode path={path} token={token} />;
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
