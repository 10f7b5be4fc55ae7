import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Suspense, useState, type ReactNode } from 'react';
import { formatSharedRoute } from '../../src/designer/routing/format-route';
import { awaitsWholeLayout } from '../../src/designer/routing/whole-layout';
import { isBareSummary, isOnDesign, type State } from '../../src/designer/state';
import { DesignFrame } from '../frame/design-frame';
import { NavigationBar } from '../frame/navigation-bar';
import { WithToasts } from '../frame/toast-list';
import { Spinner } from '../kit/spinner';
import { RoomScreen } from '../screens/room/room-screen';
import { Crashed, LoadFailed } from '../screens/status/status-screens';
import { useDesigner, useDesignerState, useIsStaff } from './context';
import { ErrorBoundary } from './error-boundary';
import { Extra } from './extra';
import { DownloadError, lazyView } from './lazy-view';

// Only the room screen is in the first download.
const SummaryScreen = lazyView(() => import('../screens/packages/summary/summary-screen'));
const ConfirmedScreen = lazyView(() => import('../screens/packages/confirmed-screen'));
const PackageDialogs = lazyView(() => import('../screens/packages/package-dialogs'));
const StaffBar = lazyView(() => import('../screens/staff/staff-bar'));
const PickerScreen = lazyView(() => import('../screens/picker/picker-screen'));
const LandingScreen = lazyView(() => import('../screens/pages/landing/landing-screen'));
const DeadEnd = lazyView(() => import('../screens/status/dead-end'));
const AccountScreens = lazyView(() => import('../screens/account/account-screens'));
const ShareDialog = lazyView(() => import('../screens/share/share-dialog'));

export function Screens(): ReactNode {
  const { t, i18n } = useLingui();
  const designer = useDesigner();
  const state = useDesignerState();
  const isStaff = useIsStaff();
  const isBare = isBareSummary(state);
  const [crashes, setCrashes] = useState(0);
  const [isOffline, setOffline] = useState(false);
  function onError(error: unknown): void {
    setOffline(error instanceof DownloadError);
    setCrashes(crashes + 1);
    designer.reportCrash(error);
  }
  return (
    <WithToasts>
      <ErrorBoundary
        resetKey={state.page}
        fallback={<Crashed isOffline={isOffline} offersReload={crashes > 1} />}
        onError={onError}
      >
        {!isBare && <NavigationBar />}
        {isStaff && !isBare && (
          <Extra>
            <StaffBar />
          </Extra>
        )}
        <Suspense fallback={<Spinner label={t`Loading`} />}>
          <Screen state={state} />
        </Suspense>
        {i18n.locale !== state.locale && <Spinner label={t`Loading`} />}
        {!isBare && <Dialogs state={state} />}
      </ErrorBoundary>
    </WithToasts>
  );
}

function Dialogs({ state }: { state: State }): ReactNode {
  const { prompts, router } = useDesigner();
  const prompt = useStore(prompts.$prompt);
  const modal = isOnDesign(state.page) ? state.page.modal : undefined;
  if (!prompt && modal !== 'save' && modal !== 'confirm') return null;
  return (
    <Extra onFailed={() => (prompt ? prompts.dismiss() : router.showModal(undefined))}>
      {prompt?.name === 'share' ? (
        <ShareDialog route={formatSharedRoute(state)} onClose={prompts.dismiss} />
      ) : (
        <PackageDialogs />
      )}
    </Extra>
  );
}

function Screen({ state }: { state: State }): ReactNode {
  const { t } = useLingui();
  const { page, work, projects } = state;
  if (work && isBareSummary(state)) return <SummaryScreen work={work} />;
  switch (page.name) {
    case 'room':
    case 'summary':
      return (
        work && (
          <DesignFrame work={work} page={page}>
            {awaitsWholeLayout(state) ? (
              <Spinner label={t`Loading`} />
            ) : page.name === 'room' ? (
              <RoomScreen work={work} room={page.room} scrollTo={page.group} />
            ) : (
              <SummaryScreen work={work} modal={page.modal} />
            )}
          </DesignFrame>
        )
      );
    case 'account':
      return <AccountScreens path={page.path} handover={page.handover} />;
    case 'confirmed':
      return <ConfirmedScreen />;
    case 'picker':
      return <PickerScreen projects={projects} />;
    case 'landing':
      return <LandingScreen />;
    case 'not-found':
    case 'damaged-link':
      return <DeadEnd page={page} />;
    case 'failed':
      return <LoadFailed />;
    case 'debug':
      throw new Error('Thrown on purpose by the debug route');
    case 'loading':
      return null;
  }
}
