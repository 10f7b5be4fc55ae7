import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { AccountProvider } from '../account/account-provider';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/pages' });

export function PagesProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <AccountProvider>
      <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>
    </AccountProvider>
  );
}
