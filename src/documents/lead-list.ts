import { dateIn } from '../domain/dates';
import { shownEmail } from '../domain/email-spelling';
import type { LeadFacts } from '../domain/events';
import { textIn, type Locale } from '../domain/language';
import { centsToEuros } from '../domain/money';
import { say, wordings } from '../messages/wording';
import { csvOf, tableOf, type Column, type Table } from './orders/table';
import { wordsIn } from './pdf/wording';

const WORDS = wordings('lead list', {
  fileName: 'leads',
  leads: 'Leads',
  date: 'Date',
  kind: 'Kind',
  quote: 'Quote request',
  design: 'Saved design',
  name: 'Name',
  email: 'Email',
  verified: 'Email verified',
  newsletter: 'Newsletter',
  language: 'Language',
  package: 'Design',
  total: 'Total',
  onRequest: 'Has prices on request',
  handledOn: 'Dealt with on',
  handledBy: 'Dealt with by',
  link: 'Link to the design',
  yes: 'yes',
  no: 'no',
});

export interface LeadList {
  leads: LeadFacts[];
  locale: Locale;
  timezone: string;
}

export function leadFileName(locale: Locale): string {
  return say(WORDS.fileName, locale);
}

export function leadTable(list: LeadList): Table {
  const columns = columnsOf(list, (word) => say(WORDS[word], list.locale));
  return tableOf(say(WORDS.leads, list.locale), 2, Object.values(columns), list.leads);
}

/** Its column names, kinds and answers are the same in every language. */
export function leadCsv(list: LeadList): string {
  return csvOf(
    columnsOf(list, (word) => word),
    list.leads,
  );
}

/** By their names in the CSV. */
function columnsOf(
  { locale, timezone }: LeadList,
  words: (word: keyof typeof WORDS) => string,
): Record<string, Column<LeadFacts>> {
  const common = wordsIn(locale);
  const day = (instant: string): string => dateIn(timezone, new Date(instant));
  const answer = (isSo: boolean): string => words(isSo ? 'yes' : 'no');
  return {
    date: [words('date'), (lead) => day(lead.created_at), 'date'],
    name: [words('name'), (lead) => lead.name],
    email: [words('email'), (lead) => lead.email && shownEmail(lead.email)],
    email_verified: [words('verified'), (lead) => answer(lead.is_verified)],
    newsletter: [words('newsletter'), (lead) => answer(lead.is_subscribed)],
    language: [words('language'), (lead) => lead.locale],
    kind: [words('kind'), (lead) => words(lead.kind)],
    building: [common('building'), (lead) => lead.apartment.building],
    apartment: [common('apartment'), (lead) => lead.apartment.number],
    layout: [common('layout'), (lead) => textIn(lead.layout_name, locale)],
    design: [words('package'), (lead) => textIn(lead.package_name, locale)],
    total: [words('total'), (lead) => centsToEuros(lead.total_cents), 'money'],
    has_on_request: [words('onRequest'), (lead) => answer(lead.has_on_request)],
    handled_on: [words('handledOn'), ({ handled }) => handled && day(handled.at), 'date'],
    handled_by: [words('handledBy'), ({ handled }) => handled?.by],
    link: [words('link'), (lead) => lead.design_url],
  };
}
