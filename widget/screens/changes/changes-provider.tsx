import type { ReactNode } from 'react';
import type { Catalogues } from '../../app/messages';
import { WithMessages } from '../../app/with-messages';

const CATALOGUES: Catalogues = {
  en: () => import('../../messages/changes/en.po'),
  et: () => import('../../messages/changes/et.po'),
  de: () => import('../../messages/changes/de.po'),
  ru: () => import('../../messages/changes/ru.po'),
};

export function ChangesProvider({ children }: { children: ReactNode }): ReactNode {
  return <WithMessages catalogues={CATALOGUES}>{children}</WithMessages>;
}
