import { hash, verify } from '@node-rs/argon2';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import {
  isGoodPassword,
  isStaff,
  MAX_PASSWORD_LENGTH,
  MIN_STAFF_PASSWORD_LENGTH,
} from '../../domain/account';
import type { UserRow } from '../base/database/account-tables';
import { createWaitingLine } from '../base/database/waiting-line';
import { ApiError } from '../base/http/api-error';
import type { Settings } from '../base/settings';

/** The library's algorithm is Argon2id. The memory is in KiB. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

type Holder = Pick<UserRow, 'role' | 'name' | 'email'>;

export function minPasswordLength(settings: Settings, user?: Pick<UserRow, 'role'>): number {
  const floor = user && isStaff([user.role]) ? MIN_STAFF_PASSWORD_LENGTH : 0;
  return Math.max(settings.minPasswordLength, floor);
}

/** Without a user, for a new customer. */
export async function checkNewPassword(
  settings: Settings,
  { password, password_confirmation }: { password: string; password_confirmation: string },
  user?: Holder,
): Promise<void> {
  const min = minPasswordLength(settings, user);
  if (!isGoodPassword(password, min)) {
    const isTooLong = [...password].length > MAX_PASSWORD_LENGTH;
    throw new ApiError('weak-password', isTooLong ? `max ${MAX_PASSWORD_LENGTH}` : '', { min });
  }
  if (password !== password_confirmation) throw new ApiError('password-mismatch');
  if (user && isStaff([user.role]) && (await isEasyToGuess(password, user))) {
    throw new ApiError('common-password');
  }
}

/** zxcvbn's score for a password that takes at least 10^8 guesses. */
const SAFE_SCORE = 3;
const WORDS_FOR_PASSWORD = ['parool', 'salasõna', 'passwort', 'kennwort', 'пароль'];

let estimator: Promise<ZxcvbnFactory> | undefined;

async function isEasyToGuess(password: string, { name, email }: Holder): Promise<boolean> {
  // The word lists take memory, and most runs never set a staff password.
  estimator ??= Promise.all([import('@zxcvbn-ts/core'), import('@zxcvbn-ts/language-common')]).then(
    ([{ ZxcvbnFactory }, { dictionary, adjacencyGraphs }]) =>
      new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 }),
  );
  const known = [...WORDS_FOR_PASSWORD, name.replaceAll(' ', ''), email ?? ''];
  return (await estimator).check(password.normalize('NFKC'), known).score < SAFE_SCORE;
}

/** Hashing shares Node.js's four threads with files, which a crowd of logins must not hold up. */
const enterHashing = createWaitingLine(2);

async function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
  const leave = await enterHashing();
  return work().finally(leave);
}

/** Keyboards differ in how they compose `õ`, hence the normal form. */
export function hashPassword(password: string): Promise<string> {
  return inLine(() => hash(password.normalize('NFKC'), COST));
}

/** Does the same work with no account or no password, so that the time tells nothing. */
export async function isPasswordOf(user: UserRow | undefined, password: string): Promise<boolean> {
  const stored = user?.password_hash;
  if (stored) return inLine(() => verify(stored, password.normalize('NFKC')));
  await hashPassword(password);
  return false;
}
