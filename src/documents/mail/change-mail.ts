import type { Company } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import type { Locale, Text } from '../../domain/language';
import { formatCents, type Cents } from '../../domain/money';
import type { Sheet } from '../../domain/order/order';
import { amountOf, type Amendment } from '../../domain/order/revisions';
import { say, wordings, type Wording } from '../../messages/wording';
import { changesOf } from '../order-words';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { GREETING, layOut, NAMELESS_GREETING, type Letter, type MailContent } from './letter';

const WORDS = wordings('mail', {
  heading: 'A change to your order is waiting for your answer',
  lead: '{company} has drawn up a change for your apartment: {place}.',
  substitutionHeading: 'A material in your order is no longer available',
  substitutionLead: '{company} proposes a replacement for your apartment: {place}.',
  reason: 'The reason: {reason}',
  dearer: 'It adds {amount} to your total.',
  cheaper: 'It takes {amount} off your total.',
  same: 'Your total stays the same.',
  fee: 'That includes a change fee of {fee}.',
  answer: 'Nothing changes unless you accept it. You can also decline it.',
  register: 'To answer, create your account with {email}.',
  open: 'See the change',
  haveAccount: 'If you have an account by now, log in here',
  smallPrint: 'If you have questions, write to {contact}.',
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

interface ChangeMailFacts extends Amendment, BuyerReading {
  roomNames: Record<string, Text>;
  isSubstitution: boolean;
  reason?: string;
}

export function amountText(amount: Cents, locale: Locale): string {
  const wording = amount === 0 ? WORDS.same : amount > 0 ? WORDS.dearer : WORDS.cheaper;
  return say(wording, locale, { amount: formatCents(Math.abs(amount)) });
}

/** `note` tells a buyer without an account what to do. */
export function waysIn(
  { locale, email, loginUrl, registerUrl }: BuyerReading,
  label: string,
): Pick<Letter, 'action' | 'spareAction'> & { note: string[] } {
  if (!registerUrl) return { action: { label, url: loginUrl }, note: [] };
  return {
    action: { label, url: registerUrl },
    spareAction: { label: say(WORDS.haveAccount, locale), url: loginUrl },
    note: [say(WORDS.register, locale, { email: shownEmail(email) })],
  };
}

export function changeMail(company: Company, facts: ChangeMailFacts): MailContent {
  const { locale, name, reason, feeCents, isSubstitution } = facts;
  const [place, amount] = [placeOf(facts, locale), amountOf(facts)];
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      name: printableLine(name ?? ''),
      company: printableLine(company.name),
      contact: company.email,
      reason: printableLine(reason ?? ''),
      fee: formatCents(feeCents),
    });
  const rooms = Object.entries(facts.roomNames).map(([code, name]) => ({ code, name }));
  const heading = fill(isSubstitution ? WORDS.substitutionHeading : WORDS.heading);
  const { note, ...actions } = waysIn(facts, fill(WORDS.open));
  return layOut(company, {
    language: locale,
    subject: `${heading} – ${place}`,
    heading,
    paragraphs: [
      fill(name ? GREETING : NAMELESS_GREETING),
      fill(isSubstitution ? WORDS.substitutionLead : WORDS.lead),
      ...changesOf(facts, rooms, locale).map(({ text }) => printableLine(text)),
      ...(reason ? [fill(WORDS.reason)] : []),
      [amountText(amount, locale), ...(feeCents > 0 ? [fill(WORDS.fee)] : [])].join(' '),
      [fill(WORDS.answer), ...note].join(' '),
    ],
    ...actions,
    smallPrint: fill(WORDS.smallPrint),
  });
}
