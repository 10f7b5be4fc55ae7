import { createContext, use, type ReactNode } from 'react';
import type { Account } from '../../../src/designer/account/account';
import type { FlowContext } from '../../../src/designer/account/flow-context';
import type { Designer } from '../../../src/designer/designer';
import { MessagesContext, useDesigner } from '../../app/context';
import { DownloadError } from '../../app/lazy-view';
import type { Catalogue, Messages } from '../../app/messages';

const CATALOGUES = import.meta.glob<Catalogue>('./*.po', { base: '../../messages/account' });

const AccountContext = createContext<Account | undefined>(undefined);

/** `use` needs the same promise on every render. */
const downloads = new WeakMap<Designer, Promise<[Account, unknown]>>();

function download(designer: Designer, messages?: Messages): Promise<[Account, unknown]> {
  const both =
    downloads.get(designer) ??
    Promise.all([designer.loadAccount(), messages?.add(CATALOGUES)]).catch((cause: unknown) => {
      throw new DownloadError(cause, () => downloads.delete(designer));
    });
  downloads.set(designer, both);
  return both;
}

/** Suspends until the account's flows and texts have arrived. Every view here needs it above. */
export function AccountProvider({ children }: { children: ReactNode }): ReactNode {
  const [account] = use(download(useDesigner(), use(MessagesContext)));
  return <AccountContext value={account}>{children}</AccountContext>;
}

export function usePart<Part>(create: (context: FlowContext) => Part): Part {
  return useAccount().part(create);
}

export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new Error('This view is outside an AccountProvider');
  return account;
}
