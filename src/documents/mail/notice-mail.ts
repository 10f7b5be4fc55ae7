import type { Company } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import type { Happening, LeadFacts } from '../../domain/events';
import { LOCALE_LABELS, textIn, type Locale } from '../../domain/language';
import { formatCents, formatDifference } from '../../domain/money';
import { say, wordings, type Wording } from '../../messages/wording';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { layOut, type Letter, type MailContent } from './letter';

const TITLES = wordings('mail', {
  confirmation: 'Order confirmed',
  'close-out': 'Closed out with the standard',
  change: 'Order changed',
  resale: 'Apartment resold',
  'order.voided': 'Order voided',
  'change.accepted': 'Change accepted',
  'change.declined': 'Change declined',
  'request.made': 'New request from a buyer',
  'request.replied': 'New message in a request',
  'request.withdrawn': 'Request withdrawn',
  'offer.accepted': 'Offer accepted',
  'offer.declined': 'Offer declined',
  quote: 'Quote request',
  design: 'A visitor has saved a design',
});

const WORDS = wordings('mail', {
  news: 'News from the office',
  daily: 'Your daily summary',
  count: '{count, plural, one {# event} other {# events}}',
  list: 'This has happened:',
  rest: '{count, plural, one {The office has # more.} other {The office has # more.}}',
  amount: 'Amount: {amount}',
  orderTotal: 'The order now comes to {total}.',
  person: 'From: {name}, {email}',
  unverified: 'They have not verified this address yet.',
  language: 'Language: {language}',
  package: 'Design: {package}, {total}',
  onRequest: 'The total leaves out prices on request.',
  subscribed: 'They have agreed to the newsletter.',
  unsubscribed: 'They have not agreed to the newsletter.',
  reply: 'A reply to this email goes to them.',
  openDesign: 'Open the design',
  openOffice: 'Open in the office',
  choose: 'Choose which emails you get',
  toSales: 'This email went to the sales address of the project.',
  toStaff: 'You get this email as a member of staff at {company}.',
});

/** More would have mail programs cut the message. */
const MOST_LISTED = 50;

export interface News {
  event: Happening;
  project: { name: string };
  apartment: { building: string; number: string };
  lead?: LeadFacts;
  /** Its place in the office. */
  url: string;
}

interface NoticeFacts {
  locale: Locale;
  /** At least one. */
  news: News[];
  isDaily: boolean;
  isForSales: boolean;
  officeUrl: string;
  choicesUrl: string;
}

type Content = Omit<Letter, 'language' | 'smallPrint'>;

/** What staff or a project's sales address are told of one event, or of several. */
export function noticeMail(company: Company, facts: NoticeFacts): MailContent {
  const { locale, news, isForSales } = facts;
  const [first] = news;
  const content = first && news.length === 1 ? aboutOne(first, locale) : aboutSeveral(facts);
  const choose = { label: say(WORDS.choose, locale), url: facts.choicesUrl };
  return layOut(company, {
    ...content,
    language: locale,
    spareAction: content.spareAction ?? (isForSales ? undefined : choose),
    smallPrint: say(isForSales ? WORDS.toSales : WORDS.toStaff, locale, {
      company: printableLine(company.name),
    }),
  });
}

function titleOf({ event }: News, locale: Locale): string {
  const hasKinds = event.type === 'order.revised' || event.type === 'lead.made';
  return say(TITLES[hasKinds ? event.data.kind : event.type], locale);
}

function aboutOne(news: News, locale: Locale): Content {
  const { event, lead, url } = news;
  const [heading, place] = [titleOf(news, locale), placeOf(news, locale)];
  const inOffice = { label: say(WORDS.openOffice, locale), url };
  const frame = { heading, subject: `${heading} – ${place}` };
  if (lead) {
    const action = { label: say(WORDS.openDesign, locale), url: lead.design_url };
    const paragraphs = [place, ...aboutLead(lead, locale)];
    return { ...frame, paragraphs, action, spareAction: inOffice };
  }
  const paragraphs = [place];
  if ('amount_cents' in event.data)
    paragraphs.push(say(WORDS.amount, locale, { amount: formatCents(event.data.amount_cents) }));
  if (event.type === 'order.revised')
    paragraphs.push(say(WORDS.orderTotal, locale, { total: formatCents(event.data.total_cents) }));
  return { ...frame, paragraphs, action: inOffice };
}

function aboutLead(lead: LeadFacts, locale: Locale): string[] {
  const values = {
    name: printableLine(lead.name),
    email: shownEmail(lead.email ?? '–'),
    language: LOCALE_LABELS[lead.locale],
    package: printableLine(textIn(lead.package_name, locale)),
    total: formatCents(lead.total_cents),
  };
  const paragraphs: (Wording | false)[][] = [
    [WORDS.person],
    [WORDS.language],
    [WORDS.package],
    [lead.has_on_request && WORDS.onRequest],
    [
      !lead.is_verified && WORDS.unverified,
      lead.is_subscribed ? WORDS.subscribed : WORDS.unsubscribed,
      lead.email !== null && WORDS.reply,
    ],
  ];
  return paragraphs
    .map((wordings) => wordings.flatMap((one) => (one ? say(one, locale, values) : [])).join(' '))
    .filter(Boolean);
}

/** It names no person, so that a deleted account leaves nothing in a list of others. */
function aboutSeveral({ locale, news, isDaily, officeUrl }: NoticeFacts): Content {
  const heading = say(isDaily ? WORDS.daily : WORDS.news, locale);
  const links = news.slice(0, MOST_LISTED).map((one) => {
    const { data } = one.event;
    const amount =
      'amount_cents' in data
        ? formatDifference(data.amount_cents)
        : one.lead && formatCents(one.lead.total_cents);
    const label = [titleOf(one, locale), placeOf(one, locale), amount].filter(Boolean).join(' – ');
    return { label, url: one.url };
  });
  const count = news.length - links.length;
  if (count > 0) links.push({ label: say(WORDS.rest, locale, { count }), url: officeUrl });
  return {
    heading,
    subject: `${heading} – ${say(WORDS.count, locale, { count: news.length })}`,
    paragraphs: [],
    more: { lead: say(WORDS.list, locale), links },
  };
}
