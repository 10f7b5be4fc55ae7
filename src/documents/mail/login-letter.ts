import type { Company } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import type { Locale } from '../../domain/language';
import { formatCents, type Cents } from '../../domain/money';
import type { Sheet } from '../../domain/order/order';
import { say, wordings } from '../../messages/wording';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { GREETING, layOut, NAMELESS_GREETING, type Letter, type MailContent } from './letter';

const WORDS = wordings('mail', {
  dearer: 'It adds {amount} to your total.',
  cheaper: 'It takes {amount} off your total.',
  same: 'Your total stays the same.',
  register: 'To answer, create your account with {email}.',
  haveAccount: 'If you have an account by now, log in here',
});

/** A buyer who is mailed a way to something that needs a login. */
export interface BuyerReading {
  locale: Locale;
  email: string;
  name: string | undefined;
  project: { name: string };
  apartment: Sheet['apartment'];
  loginUrl: string;
  /** For a buyer who has no account. */
  registerUrl: string | undefined;
}

export function amountText(amount: Cents, locale: Locale): string {
  const wording = amount === 0 ? WORDS.same : amount > 0 ? WORDS.dearer : WORDS.cheaper;
  return say(wording, locale, { amount: formatCents(Math.abs(amount)) });
}

/** Greets the buyer, and leads them to log in, or to register if they have no account. */
export function loginLetter(
  company: Company,
  buyer: BuyerReading,
  {
    label,
    heading,
    paragraphs,
    smallPrint,
  }: Pick<Letter, 'heading' | 'paragraphs' | 'smallPrint'> & { label: string },
): MailContent {
  const { locale, email, name, loginUrl, registerUrl } = buyer;
  return layOut(company, {
    language: locale,
    subject: `${heading} – ${placeOf(buyer, locale)}`,
    heading,
    paragraphs: [
      say(name ? GREETING : NAMELESS_GREETING, locale, { name: printableLine(name ?? '') }),
      ...paragraphs,
      ...(registerUrl ? [say(WORDS.register, locale, { email: shownEmail(email) })] : []),
    ],
    action: { label, url: registerUrl ?? loginUrl },
    spareAction: registerUrl ? { label: say(WORDS.haveAccount, locale), url: loginUrl } : undefined,
    smallPrint,
  });
}
