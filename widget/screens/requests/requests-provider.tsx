import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { AccountProvider } from '../account/account-provider';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/requests' });

export function RequestsProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <AccountProvider>
      <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>
    </AccountProvider>
  );
}
