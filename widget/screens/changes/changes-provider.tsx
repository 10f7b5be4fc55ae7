import type { ReactNode } from 'react';
import type { Catalogue } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/changes' });

export function ChangesProvider({ children }: { children: ReactNode }): ReactNode {
  return <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>;
}
