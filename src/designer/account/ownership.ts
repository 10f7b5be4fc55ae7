import { encodeDesign } from '../../domain/design/link';
import { hasUnsavedChanges } from '../design/unsaved';
import type { Work } from '../state';
import type { AccountContext } from './context';
import type { Identity } from './identity';

/** Keeps one account's design from the next person at the same screen. */
export interface Ownership {
  /** The account that the held token belongs to, verified or not, once that is known. */
  accountId: () => number | undefined;
  /** Ends the session, and clears its design from every tab's screen, address and storage. */
  logOut: () => void;
}

/** Pages that show an account, and whose path may name a client. */
const PRIVATE_PATH = /^\/(dashboard|office|profile|send-verification|email)/;

export function createOwnership(context: AccountContext, identity: Identity): Ownership {
  const { navigation, session, drafts, environment } = context;
  const { $state, move } = navigation;
  const { storage } = environment;
  /** Whose session ran out here. A route holds no user id, so this outlives a reload in its place. */
  const endedKey = (): string => `${session.key()}:ended`;
  /** Written only so that other tabs hear of it. */
  const logoutKey = (): string => `${session.key()}:logged-out`;
  const accountId = (): number | undefined =>
    session.$session.get()?.user?.id ?? (session.$session.get() && identity.$user.get()?.id);

  function clearScreen(): void {
    const { page } = $state.get();
    const path = page.name === 'account' ? page.path : '';
    context.prompts.$prompt.set(undefined);
    context.budget.forgetAll();
    void navigation.startOver(PRIVATE_PATH.test(path) ? '/auth' : path);
  }

  /** After a reload: whether this is the design that a session held when it ran out. */
  function endedOwnerOf(work: Work): number | undefined {
    const ended = Number(storage.read(endedKey()));
    const isSame = (): boolean | undefined =>
      storage.read(drafts.keyOf(ended))?.includes(encodeDesign(work.layout.priceList, work.design));
    return ended && (work.source ?? (hasUnsavedChanges(work) && isSame())) ? ended : undefined;
  }

  function follow(): void {
    const { work, page } = $state.get();
    const id = accountId();
    if (!work || page.name === 'loading') return;
    const owner = work.owner ?? endedOwnerOf(work) ?? id;
    if (id && work.owner !== id) storage.write(endedKey(), undefined);
    if (id && owner !== id) return clearScreen();
    if (owner === work.owner) return;
    const wasVisitors = drafts.find()?.includes(encodeDesign(work.layout.priceList, work.design));
    move({ work: { ...work, owner } }, 'replace');
    if (wasVisitors) drafts.keep();
  }

  function forget(): void {
    storage.write(endedKey(), undefined);
    drafts.drop(undefined);
    clearScreen();
  }

  $state.listen(follow);
  identity.$user.listen(follow);
  session.$session.listen((now, before) => {
    if (!now && before?.user) storage.write(endedKey(), String(before.user.id));
    follow();
  });
  storage.listen((key) => {
    if (key !== logoutKey()) return;
    if ($state.get().work?.owner) forget();
    else storage.write(endedKey(), undefined);
  });
  follow();

  return {
    accountId,
    logOut() {
      const id = accountId();
      if (id) storage.write(drafts.keyOf(id), undefined);
      session.set(undefined);
      forget();
      for (const value of ['1', undefined]) storage.write(logoutKey(), value);
    },
  };
}
