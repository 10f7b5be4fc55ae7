import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { accountPageAt } from '../../../src/designer/account/pages';
import { createUnlisted } from '../../../src/designer/account/unlisted';
import type { Handover } from '../../../src/designer/state';
import { useDesigner } from '../../app/context';
import { lazyView } from '../../app/lazy-view';
import { AccountProvider, useAccount, usePart } from './account-provider';
import { DeletedAccount } from './deleted-account';
import { ForgotPassword } from './forgot-password';
import { Login } from './login';
import { OnArrival } from './on-arrival';
import { ProfileScreen } from './profile/profile-screen';
import { Register } from './register';
import { ResetPassword } from './reset-password';
import { SendVerification } from './send-verification';
import { AttachReturn, SocialReturn } from './social-return';
import { TermsPage } from './terms/terms-text';
import { UnlistedPage } from './unlisted-page';
import { VerifyEmail } from './verify-email';
import { WithUser } from './with-user';

const DashboardScreen = lazyView(() => import('../dashboard/dashboard-screen'));
const MaterialsScreen = lazyView(() => import('../pages/materials/materials-screen'));
const HelpScreen = lazyView(() => import('../help/help-screen'));
const ExternalRedirect = lazyView(() => import('../pages/external-redirect'));
const OfficeScreen = lazyView(() => import('../office/office-screen'));

const WITHOUT_PRIVATE_CALLS = ['terms', 'help', 'external-redirect'];

interface AccountScreensProps {
  path: string;
  handover: Handover;
}

export default function AccountScreens(props: AccountScreensProps): ReactNode {
  // The office keeps its frame, and the focus in it, from one of its pages to the next.
  const isOffice = accountPageAt(props.path)?.name === 'office';
  return (
    <AccountProvider>
      <Screen key={isOffice ? 'office' : `${props.path} ${props.handover.token}`} {...props} />
    </AccountProvider>
  );
}

function Screen({ path, handover }: AccountScreensProps): ReactNode {
  const { $session, markReady } = useDesigner();
  const { accountRouter } = useAccount();
  const unlisted = usePart(createUnlisted);
  const session = useStore($session);
  useEffect(markReady, [markReady]);

  const goOn = <OnArrival key="on" act={() => accountRouter.goOn()} />;
  const page = accountPageAt(path);
  if (page && !WITHOUT_PRIVATE_CALLS.includes(page.name) && unlisted.applies()) {
    return <UnlistedPage />;
  }
  switch (page?.name) {
    case 'login':
      return session?.user ? goOn : <Login />;
    case 'register':
      return session?.user ? goOn : <Register />;
    case 'send-verification':
      if (!session) return <OnArrival act={() => accountRouter.go('/auth', 'replace')} />;
      return session.user ? goOn : <WithUser show={SendVerification} />;
    case 'profile':
      return session?.user ? (
        <WithUser show={ProfileScreen} />
      ) : (
        <OnArrival act={() => accountRouter.logInFirst(path)} />
      );
    case 'dashboard':
      return <DashboardScreen path={path} {...page.params} token={handover.token} />;
    case 'office':
      return <OfficeScreen path={path} />;
    case 'forgot-password':
      return <ForgotPassword hasExpired={handover.tokenNotValid !== undefined} />;
    case 'reset-password':
      return <ResetPassword link={{ email: handover.email ?? '', token: handover.token ?? '' }} />;
    case 'verify-email':
      return (
        <VerifyEmail
          link={{ customerId: Number(page.params.customerId) || 0, hash: page.params.hash ?? '' }}
        />
      );
    case 'social-return':
      return <SocialReturn handover={handover} />;
    case 'attach-return':
      return <AttachReturn handover={handover} />;
    case 'deleted-account':
      return <DeletedAccount />;
    case 'terms':
      return <TermsPage />;
    case 'help':
      return <HelpScreen handover={handover} />;
    case 'materials':
      return <MaterialsScreen view="priced" />;
    case 'client-materials':
      return <MaterialsScreen view="client" />;
    case 'external-redirect':
      return <ExternalRedirect />;
    case undefined:
      return <OnArrival act={accountRouter.showNotFound} />;
  }
}
