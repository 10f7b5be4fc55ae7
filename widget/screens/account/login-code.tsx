import type { ReactNode } from 'react';
import { createClientView } from '../../../src/designer/dashboard/client-view';
import { usePart } from './account-provider';
import { useLoad } from './form/use-load';
import { NotLoaded } from './not-loaded';

/** Logs staff in with the code that their link holds, and then shows `path`. */
export default function LoginCode({ path, token }: { path: string; token: string }): ReactNode {
  const clientView = usePart(createClientView);
  const { loaded, retry } = useLoad(() => clientView.enter(path, token));
  return <NotLoaded outcome={loaded?.value} retry={retry} />;
}
