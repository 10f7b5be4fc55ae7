import { createContext, use } from 'react';
import type { User } from '../../../src/contract/accounts';
import type { Office, OfficeProject } from '../../../src/contract/office';

export interface OfficeScope {
  office: Office;
  project: OfficeProject;
  user: User;
  isAdmin: boolean;
}

export const OfficeContext = createContext<OfficeScope | undefined>(undefined);

/** Who is at work, and on which project. */
export function useOffice(): OfficeScope {
  const scope = use(OfficeContext);
  if (!scope) throw new Error('This view is outside the office');
  return scope;
}
