import { exec } from 'preact-iso/router';

const PATTERNS = [
  ['/auth', 'login'],
  ['/auth/login', 'login'],
  ['/auth/register', 'register'],
  ['/auth/forgot-password', 'forgot-password'],
  ['/auth/:status', 'social-return'],
  ['/reset-password', 'reset-password'],
  ['/email/verify/:customerId/:hash', 'verify-email'],
  ['/send-verification', 'send-verification'],
  ['/profile', 'profile'],
  ['/profile/:status', 'attach-return'],
  ['/deleted-account', 'deleted-account'],
  ['/terms-and-conditions', 'terms'],
  ['/info', 'help'],
  ['/kataloog', 'materials'],
  ['/kataloog-kliendile', 'client-materials'],
  ['/redirect', 'external-redirect'],
  ['/dashboard/requests/:requestId', 'dashboard'],
  ['/dashboard/:userId?', 'dashboard'],
  ['/office/:rest*', 'office'],
] as const;

export interface AccountPage {
  name: (typeof PATTERNS)[number][1];
  params: Record<string, string | undefined>;
}

/** The first pattern that fits wins. */
export function accountPageAt(path: string): AccountPage | undefined {
  for (const [pattern, name] of PATTERNS) {
    const match = exec(path, pattern) as Pick<AccountPage, 'params'> | undefined;
    if (match) return { name, params: match.params };
  }
  return undefined;
}
