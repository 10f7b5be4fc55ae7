import type { Environment } from '../../src/designer/environment';

/** `localStorage`, which a browser may block or fill up: even naming it can throw. */
export const browserStorage: Omit<Environment['storage'], 'listen'> = {
  read(key) {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    } catch {
      // What could not be replaced must go, or a reload would bring back the user before.
      if (value !== undefined) this.write(key, undefined);
      return false;
    }
  },
};

const OLD_HISTORY_KEY = 'home-designer:logged-out';

/**
 * A logout leaves a stamp in `sessionStorage`, which lasts as long as the tab's history does.
 * Later entries carry it, in either routing, so those without it are old.
 */
export function oldHistory(): Environment['oldHistory'] {
  let stamp: string | null = null;
  const entry = (): Record<string, unknown> | null => history.state as Record<string, unknown>;
  const orIgnore = (action: () => unknown): void => {
    try {
      action();
    } catch {
      // Blocked storage, a sandboxed frame or Safari's rate limit.
    }
  };
  function isHere(): boolean {
    orIgnore(() => (stamp = sessionStorage.getItem(OLD_HISTORY_KEY) ?? stamp));
    return stamp !== null && entry()?.[OLD_HISTORY_KEY] !== stamp;
  }
  return {
    isHere,
    mark() {
      stamp = String(Math.random());
      orIgnore(() => sessionStorage.setItem(OLD_HISTORY_KEY, stamp ?? ''));
    },
    renew: () =>
      orIgnore(
        () => isHere() && history.replaceState({ ...entry(), [OLD_HISTORY_KEY]: stamp }, ''),
      ),
  };
}
