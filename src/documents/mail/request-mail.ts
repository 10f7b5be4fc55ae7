import type { CalendarDate, Company } from '../../domain/catalogue/catalogue';
import { formatDate } from '../../domain/dates';
import { textIn, type Text } from '../../domain/language';
import { formatCents, type Cents } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import type { EntryKind } from '../../domain/order/request';
import { say, wordings, type Wording } from '../../messages/wording';
import { heldText } from '../order-words';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import type { MailContent } from './letter';
import { amountText, loginLetter, type BuyerReading } from './login-letter';

const HEADINGS: Partial<Record<EntryKind, Wording>> = wordings('mail', {
  question: 'We have received your request',
  answer: 'Your request has an answer',
  offer: 'An offer is waiting for your answer',
  refusal: 'Your request has been declined',
  'offer-withdrawn': 'The offer has been withdrawn',
  'offer-accepted': 'You have accepted an offer',
});

const WORDS = wordings('mail', {
  about: 'This is about {subject}, in your apartment: {place}.',
  wrote: '{author} wrote:',
  attached: 'Files: {files}',
  received: 'We will write to you as soon as there is an answer.',
  lastDay: 'You can accept it until the end of {date}. Nothing is ordered unless you do.',
  withdrawn: 'Nothing of it will be ordered or charged.',
  acceptedBy: 'It was accepted by {author}.',
  waits: 'It is now part of your choices, and enters your order when they are confirmed.',
  changed: 'It is now part of your order. The receipt comes in an email of its own.',
  open: 'Open the request',
  smallPrint: 'Please answer through the link, so that the whole conversation stays in one place.',
});

interface RequestMailFacts extends BuyerReading {
  kind: EntryKind;
  author: string;
  helper: string | null;
  text: string;
  files: { name: string }[];
  subject: Partial<Record<'room' | 'group' | 'material', { name: Text }>>;
  offer?: { lines: SheetLine[]; roomNames: Record<string, Text>; lastDay: CalendarDate };
  /** What the offer adds to the total. */
  amountCents?: Cents;
  isChange: boolean;
}

export function requestMail(company: Company, facts: RequestMailFacts): MailContent {
  const { locale, kind, text, files, subject, offer, amountCents = 0 } = facts;
  const place = placeOf(facts, locale);
  const about = [subject.room, subject.group, subject.material].flatMap((one) =>
    one ? textIn(one.name, locale) : [],
  );
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      author: printableLine(facts.helper ?? facts.author),
      subject: printableLine(about.join(' · ')),
      files: files.map((file) => file.name).join(', '),
      date: formatDate(offer?.lastDay ?? ''),
    });
  const closings: Partial<Record<EntryKind, Wording[]>> = {
    question: [WORDS.received],
    offer: [WORDS.lastDay],
    'offer-withdrawn': [WORDS.withdrawn],
    'offer-accepted': [WORDS.acceptedBy, facts.isChange ? WORDS.changed : WORDS.waits],
  };
  const offered = offer?.lines.map((line) => {
    const price = formatCents(line.count * (line.basis?.pieceCents ?? 0));
    const room = textIn(offer.roomNames[line.room] ?? {}, locale);
    return printableLine(`${room}: ${heldText(line, locale)}, ${price}`);
  });
  return loginLetter(company, facts, {
    heading: fill(HEADINGS[kind] as Wording),
    paragraphs: [
      fill(WORDS.about),
      ...(text ? [fill(WORDS.wrote), ...text.split(/\n+/)] : []),
      ...(offered ? [...offered, amountText(amountCents, locale)] : []),
      files.length > 0 ? fill(WORDS.attached) : '',
      closings[kind]?.map(fill).join(' ') ?? '',
    ].filter(Boolean),
    label: fill(WORDS.open),
    smallPrint: fill(WORDS.smallPrint),
  });
}
