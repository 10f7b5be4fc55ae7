import type { Apartment, CalendarDate, Company, Project } from '../../domain/catalogue/catalogue';
import { daysBetween, formatDate } from '../../domain/dates';
import { shownEmail } from '../../domain/email-spelling';
import { textIn, type Locale, type Text } from '../../domain/language';
import { say, wordings, type Wording } from '../../messages/wording';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { GREETING, layOut, NAMELESS_GREETING, type MailContent } from './letter';

const MAILS = wordings('mail', {
  invitation: {
    heading: 'Choose the finishes for your new home',
    body: '{company} invites you to choose the finishes for your apartment: {place}. Try the materials room by room, see what each choice costs, and confirm when you are happy with the result.',
    ofStage: 'You confirm them stage by stage. The next stage is “{stage}”.',
    others: 'The stages after that:',
  },
  reminder: {
    heading: 'Please confirm your finishes by {deadline}',
    body: 'The finishes for your apartment are not confirmed yet: {place}.',
    ofStage: 'This is about the stage “{stage}”.',
    others: 'Also waiting for your confirmation:',
  },
  'new-deadline': {
    heading: 'The deadline for your finishes has changed',
    body: '{company} has changed the deadline for confirming the finishes of your apartment: {place}.',
    ofStage: 'This is about the stage “{stage}”.',
    others: 'These deadlines have changed too:',
  },
});

const WORDS = wordings('mail', {
  settledHeading: 'The finishes of your new home',
  settled:
    'The finishes of your apartment have been agreed already: {place}. Open it to see them room by room, download the papers, or ask {company} for a change.',
  registerToSee: 'Create your account with {email}, as only that address can see the order.',
  noDeadline: 'Please confirm your finishes',
  noLastDay: 'There is no last day for now.',
  passed: 'The last day to confirm was {deadline}.',
  by: 'by {date}',
  today: 'Today, {deadline}, is the last day to confirm. You have until midnight ({zone}).',
  tomorrow: 'Tomorrow, {deadline}, is the last day to confirm. You have until midnight ({zone}).',
  later: 'The last day to confirm is {deadline}, {inDays}. You have until midnight ({zone}).',
  register:
    'Create your account with {email}, as only that address can confirm for this apartment.',
  logIn: 'Log in with your account, {email}.',
  open: 'Open your apartment',
  haveAccount: 'If you have an account by now, log in here',
  smallPrint:
    'You are getting this because {company} has you down as a buyer of this apartment. If you need help or more time, write to {contact}.',
});

export interface BuyerHome {
  apartment: Apartment;
  /** Nothing is left to confirm, as for the next buyer after a resale. */
  isSettled?: boolean;
  /** Its name, if the project has stages. */
  stage?: Text;
  deadline: CalendarDate | undefined;
  loginUrl: string;
  /** For a buyer who has no account. */
  registerUrl: string | undefined;
}

interface BuyerMailFacts extends BuyerHome {
  locale: Locale;
  email: string;
  name: string | undefined;
  project: Project;
  today: CalendarDate;
  /** One mail names all of a buyer's apartments and stages that it is due for. */
  otherHomes: BuyerHome[];
}

export function buyerMail(
  kind: keyof typeof MAILS,
  company: Company,
  facts: BuyerMailFacts,
): MailContent {
  const { locale, name, deadline, loginUrl, registerUrl } = facts;
  const place = placeOf(facts, locale);
  const days = deadline === undefined ? undefined : daysBetween(facts.today, deadline);
  const stageOf = ({ stage }: BuyerHome): string => printableLine(textIn(stage ?? {}, locale));
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      stage: stageOf(facts),
      // Russian has three plural forms.
      inDays: days && new Intl.RelativeTimeFormat(locale).format(days, 'day'),
      name: printableLine(name ?? ''),
      email: shownEmail(facts.email),
      company: printableLine(company.name),
      contact: company.email,
      deadline: deadline && formatDate(deadline),
      zone: facts.project.timezone,
    });
  const usual = { ...MAILS[kind], register: WORDS.register };
  const settled = {
    heading: WORDS.settledHeading,
    body: WORDS.settled,
    register: WORDS.registerToSee,
  };
  const { body, ofStage, others, ...words } = facts.isSettled ? { ...usual, ...settled } : usual;
  const heading = fill(kind === 'reminder' && !deadline ? WORDS.noDeadline : words.heading);
  const withDate = (label: string, home: BuyerHome): string =>
    home.deadline
      ? `${label} (${say(WORDS.by, locale, { date: formatDate(home.deadline) })})`
      : label;
  const isHere = ({ apartment }: BuyerHome): boolean => apartment === facts.apartment;
  const otherStages = facts.otherHomes.filter(isHere).map((home) => withDate(stageOf(home), home));
  const otherLinks = facts.otherHomes
    .filter((home) => !isHere(home))
    .map((home) => ({
      label: withDate(dashed(placeOf({ ...facts, ...home }, locale), stageOf(home)), home),
      url: home.registerUrl ?? home.loginUrl,
    }));
  const paragraphs = [
    fill(name ? GREETING : NAMELESS_GREETING),
    fill(body),
    [...(facts.stage ? [ofStage] : []), ...lastDayWords(kind, days)].map(fill).join(' '),
    otherStages.length > 0 ? `${fill(others)} ${otherStages.join('; ')}.` : '',
    fill(registerUrl ? words.register : WORDS.logIn),
  ];
  return layOut(company, {
    language: locale,
    subject: dashed(heading, kind === 'invitation' ? '' : stageOf(facts), place),
    heading,
    paragraphs: paragraphs.filter(Boolean),
    action: { label: fill(WORDS.open), url: registerUrl ?? loginUrl },
    spareAction: registerUrl ? { label: fill(WORDS.haveAccount), url: loginUrl } : undefined,
    more: otherLinks.length > 0 ? { lead: fill(others), links: otherLinks } : undefined,
    smallPrint: fill(WORDS.smallPrint),
  });
}

function dashed(...parts: string[]): string {
  return parts.filter(Boolean).join(' – ');
}

function lastDayWords(kind: keyof typeof MAILS, days: number | undefined): Wording[] {
  if (days === undefined) return kind === 'new-deadline' ? [WORDS.noLastDay] : [];
  return [days < 0 ? WORDS.passed : ([WORDS.today, WORDS.tomorrow][days] ?? WORDS.later)];
}
