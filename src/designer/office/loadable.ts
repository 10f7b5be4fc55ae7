import { atom, type ReadableAtom } from 'nanostores';
import type { Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';

export type Failure = Outcome & { ok: false };

export type Loaded<Value> =
  | { status: 'loading' }
  | { status: 'failed'; failure: Failure }
  | { status: 'ready'; value: Value };

/** Something that the server holds, as far as it has arrived. */
export interface Loadable<Value> {
  $loaded: ReadableAtom<Loaded<Value>>;
  value: () => Value | undefined;
  /** What is held stays in view meanwhile. Replies to any load but the latest are dropped. */
  load: (reply: Promise<Outcome<Value>>) => Promise<void>;
  /** Loads what is held anew, unseen. If that fails, or finds nothing new, nothing changes. */
  renew: (ask: (held: Value) => Promise<Outcome<Value>>) => Promise<void>;
  change: (change: (value: Value) => Value) => void;
  clear: () => void;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function onUserChange({ session }: FlowContext, forget: () => void): void {
  session.$session.listen((now, before) => now?.user?.id !== before?.user?.id && forget());
}

/** Reloads also after a refusal, which may mean that someone else has been at the list. */
export async function thenReload<Data>(
  sent: Promise<Outcome<Data>>,
  ...reloads: (() => Promise<void>)[]
): Promise<Outcome<Data>> {
  const outcome = await sent;
  await Promise.all(reloads.map((reload) => reload()));
  return outcome;
}

export function createLoadable<Value>(context: FlowContext): Loadable<Value> {
  const $loaded = atom<Loaded<Value>>({ status: 'loading' });
  let latest = 0;

  function value(): Value | undefined {
    const loaded = $loaded.get();
    return loaded.status === 'ready' ? loaded.value : undefined;
  }

  function clear(): void {
    latest++;
    $loaded.set({ status: 'loading' });
  }

  onUserChange(context, clear);
  return {
    $loaded,
    value,
    clear,
    async load(reply) {
      if ($loaded.get().status === 'failed') clear();
      const attempt = ++latest;
      const outcome = await reply;
      if (attempt !== latest) return;
      $loaded.set(
        outcome.ok
          ? { status: 'ready', value: outcome.data }
          : { status: 'failed', failure: outcome },
      );
    },
    async renew(ask) {
      const held = value();
      if (held === undefined) return;
      const attempt = latest;
      const outcome = await ask(held);
      if (!outcome.ok || attempt !== latest || value() !== held) return;
      if (!isSame(outcome.data, held)) $loaded.set({ status: 'ready', value: outcome.data });
    },
    change(change) {
      const held = value();
      if (held === undefined) return;
      // A load that began before this change would bring back what it replaced.
      latest++;
      $loaded.set({ status: 'ready', value: change(held) });
    },
  };
}

/** A refresh that fails leaves what is shown, and with it what is being typed. */
export function loadOrRenew<Value>(
  held: Loadable<Value>,
  ask: () => Promise<Outcome<Value>>,
): Promise<void> {
  return held.value() ? held.renew(ask) : held.load(ask());
}
