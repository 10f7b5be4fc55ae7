import type { Api } from '../api';
import type { Budget } from '../design/budget';
import type { Choosing } from '../design/choosing';
import type { Drafts } from '../design/drafts';
import type { Environment } from '../environment';
import type { Prompts } from '../prompts';
import type { Navigation } from '../routing/navigation';
import type { Router } from '../routing/router';
import type { SessionStore } from '../session';
import type { Toasts } from '../toasts';

/** The parts of a running designer that the account's flows work with. */
export interface AccountContext {
  environment: Environment;
  api: Api;
  navigation: Navigation;
  session: SessionStore;
  drafts: Drafts;
  budget: Budget;
  toasts: Toasts;
  router: Router;
  choosing: Choosing;
  prompts: Prompts;
}
