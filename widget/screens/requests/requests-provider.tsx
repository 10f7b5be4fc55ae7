import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { AccountProvider } from '../account/account-provider';
import { ChangesProvider } from '../changes/changes-provider';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/requests' });

/** An offer shows a change. Waiting for those texts later would reopen its dialogs in the wrong order. */
export function RequestsProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <AccountProvider>
      <ChangesProvider>
        <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>
      </ChangesProvider>
    </AccountProvider>
  );
}
