import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { createClientView } from '../../../src/designer/dashboard/client-view';
import { Spinner } from '../../kit/spinner';
import { usePart } from './account-provider';
import { Failed } from './failed';
import { useLoad } from './form/use-load';

/** Logs staff in with the code that their link holds, and then shows `path`. */
export default function LoginCode({ path, token }: { path: string; token: string }): ReactNode {
  const { t } = useLingui();
  const clientView = usePart(createClientView);
  const { loaded, retry } = useLoad(() => clientView.enter(path, token));
  return loaded && !loaded.value.ok ? (
    <Failed outcome={loaded.value} retry={retry} />
  ) : (
    <Spinner label={t`Loading`} />
  );
}
