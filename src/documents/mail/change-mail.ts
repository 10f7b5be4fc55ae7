import type { Company } from '../../domain/catalogue/catalogue';
import type { Text } from '../../domain/language';
import { formatCents } from '../../domain/money';
import { amountOf, type Amendment } from '../../domain/order/revisions';
import { say, wordings, type Wording } from '../../messages/wording';
import { changesOf } from '../order-words';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import type { MailContent } from './letter';
import { amountText, loginLetter, type BuyerReading } from './login-letter';

const WORDS = wordings('mail', {
  heading: 'A change to your order is waiting for your answer',
  lead: '{company} has drawn up a change for your apartment: {place}.',
  substitutionHeading: 'A material in your order is no longer available',
  substitutionLead: '{company} proposes a replacement for your apartment: {place}.',
  reason: 'The reason: {reason}',
  fee: 'That includes a change fee of {fee}.',
  answer: 'Nothing changes unless you accept it. You can also decline it.',
  open: 'See the change',
  smallPrint: 'If you have questions, write to {contact}.',
});

interface ChangeMailFacts extends Amendment, BuyerReading {
  roomNames: Record<string, Text>;
  isSubstitution: boolean;
  reason?: string;
}

export function changeMail(company: Company, facts: ChangeMailFacts): MailContent {
  const { locale, reason, feeCents, isSubstitution } = facts;
  const [place, amount] = [placeOf(facts, locale), amountOf(facts)];
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      company: printableLine(company.name),
      contact: company.email,
      reason: printableLine(reason ?? ''),
      fee: formatCents(feeCents),
    });
  const rooms = Object.entries(facts.roomNames).map(([code, name]) => ({ code, name }));
  return loginLetter(company, facts, {
    heading: fill(isSubstitution ? WORDS.substitutionHeading : WORDS.heading),
    paragraphs: [
      fill(isSubstitution ? WORDS.substitutionLead : WORDS.lead),
      ...changesOf(facts, rooms, locale).map(({ text }) => printableLine(text)),
      ...(reason ? [fill(WORDS.reason)] : []),
      [amountText(amount, locale), ...(feeCents > 0 ? [fill(WORDS.fee)] : [])].join(' '),
      fill(WORDS.answer),
    ],
    label: fill(WORDS.open),
    smallPrint: fill(WORDS.smallPrint),
  });
}
