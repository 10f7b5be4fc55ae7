import type { Company } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import type { Locale, Text } from '../../domain/language';
import { formatCents } from '../../domain/money';
import type { Sheet } from '../../domain/order/order';
import { amountOf, type Amendment } from '../../domain/order/revisions';
import { say, wordings, type Wording } from '../../messages/wording';
import { changesOf } from '../order-words';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { GREETING, layOut, NAMELESS_GREETING, type MailContent } from './letter';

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

interface ChangeMailFacts extends Amendment {
  locale: Locale;
  email: string;
  name: string | undefined;
  project: { name: string };
  apartment: Sheet['apartment'];
  roomNames: Record<string, Text>;
  isSubstitution: boolean;
  reason?: string;
  loginUrl: string;
  /** For a buyer who has no account. */
  registerUrl: string | undefined;
}

export function changeMail(company: Company, facts: ChangeMailFacts): MailContent {
  const { locale, name, reason, feeCents, isSubstitution, loginUrl, registerUrl } = facts;
  const [place, amount] = [placeOf(facts, locale), amountOf(facts)];
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      name: printableLine(name ?? ''),
      email: shownEmail(facts.email),
      company: printableLine(company.name),
      contact: company.email,
      reason: printableLine(reason ?? ''),
      amount: formatCents(Math.abs(amount)),
      fee: formatCents(feeCents),
    });
  const rooms = Object.entries(facts.roomNames).map(([code, name]) => ({ code, name }));
  const heading = fill(isSubstitution ? WORDS.substitutionHeading : WORDS.heading);
  const price = amount === 0 ? WORDS.same : amount > 0 ? WORDS.dearer : WORDS.cheaper;
  return layOut(
    {
      language: locale,
      subject: `${heading} – ${place}`,
      heading,
      paragraphs: [
        fill(name ? GREETING : NAMELESS_GREETING),
        fill(isSubstitution ? WORDS.substitutionLead : WORDS.lead),
        ...changesOf(facts, rooms, locale).map(({ text }) => printableLine(text)),
        ...(reason ? [fill(WORDS.reason)] : []),
        [price, ...(feeCents > 0 ? [WORDS.fee] : [])].map(fill).join(' '),
        [WORDS.answer, ...(registerUrl ? [WORDS.register] : [])].map(fill).join(' '),
      ],
      action: { label: fill(WORDS.open), url: registerUrl ?? loginUrl },
      spareAction: registerUrl ? { label: fill(WORDS.haveAccount), url: loginUrl } : undefined,
      smallPrint: fill(WORDS.smallPrint),
    },
    company,
  );
}
