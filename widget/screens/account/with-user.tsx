import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { User } from '../../../src/contract/accounts';
import { useDesigner } from '../../app/context';
import { useAccount } from './account-provider';
import { useLoad } from './form/use-load';
import { NotLoaded } from './not-loaded';

/** Asks the server who the held token belongs to, and again if another tab changes it. */
export function WithUser({
  show: Page,
}: {
  show: (props: { user: User }) => ReactNode;
}): ReactNode {
  const { identity } = useAccount();
  const token = useStore(useDesigner().$session)?.token;
  const { loaded, retry } = useLoad(identity.refresh, token);
  const user = useStore(identity.$user);
  if (user) return <Page user={user} />;
  return <NotLoaded outcome={loaded?.value} retry={retry} />;
}
