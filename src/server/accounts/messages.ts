import type { Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';

export const MESSAGES = wordings('account', {
  done: 'Operation successful!',
  loggedOut: 'Logout successful!',
  linkSent: 'Link sent! Check your email.',
  verified: 'Your email address is verified.',
  passwordSet: 'Your new password is set.',
  deleted: 'Your account is deleted.',
  socialCancelled: 'Logging in with {provider} was cancelled.',
  socialFailed: 'Logging in with {provider} did not work. Please try again.',
  socialExpired: 'This login has expired. Please go back and start again.',
});

export function messageReply(
  name: keyof typeof MESSAGES,
  locale: Locale | undefined,
): { data: { message: string } } {
  return { data: { message: say(MESSAGES[name], locale) } };
}
