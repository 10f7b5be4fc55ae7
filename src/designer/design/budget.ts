import { atom, type ReadableAtom } from 'nanostores';
import type { Cents } from '../../domain/money';
import type { Environment } from '../environment';
import type { SessionStore } from '../session';

/** It stays in this browser: neither the company nor a shared link ever learns it. */
export interface Budget {
  $cents: ReadableAtom<Cents | undefined>;
  /** Each apartment has its own, as has each client that staff help there. */
  open: (subject: string) => void;
  set: (cents: Cents | undefined) => void;
  forgetAll: () => void;
}

export function createBudget(session: SessionStore, { storage }: Environment): Budget {
  const $cents = atom<Cents | undefined>();
  let subject = '';
  const key = (): string => `${session.key()}:budget`;
  const stored = (): URLSearchParams => new URLSearchParams(storage.read(key()));
  return {
    $cents,
    open(next) {
      const text = stored().get(next);
      if (next !== subject) $cents.set(text ? Number(text) : undefined);
      subject = next;
    },
    set(cents) {
      const all = stored();
      all.set(subject, `${cents ?? ''}`);
      storage.write(key(), all.toString());
      $cents.set(cents);
    },
    forgetAll() {
      storage.write(key(), undefined);
      $cents.set(undefined);
    },
  };
}
