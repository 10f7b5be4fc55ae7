import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';
import { PackagesProvider } from '../packages/packages-provider';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/staff' });

export function StaffProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <PackagesProvider>
      <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>
    </PackagesProvider>
  );
}
