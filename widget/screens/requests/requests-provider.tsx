import type { ReactNode } from 'react';
import type { Catalogues } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { AccountProvider } from '../account/account-provider';

const CATALOGUES: Catalogues = {
  en: () => import('../../messages/requests/en.po'),
  et: () => import('../../messages/requests/et.po'),
  de: () => import('../../messages/requests/de.po'),
  ru: () => import('../../messages/requests/ru.po'),
};

export function RequestsProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <AccountProvider>
      <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>
    </AccountProvider>
  );
}
