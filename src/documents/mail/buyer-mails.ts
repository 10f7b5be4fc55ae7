import type { Apartment, CalendarDate, Company, Project } from '../../domain/catalogue/catalogue';
import { daysBetween, formatDate } from '../../domain/dates';
import { shownEmail } from '../../domain/email-spelling';
import type { Locale } from '../../domain/language';
import { say, wordings, writtenLanguage, type Wording } from '../../messages/wording';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { GREETING, layOut, NAMELESS_GREETING, type MailContent } from './letter';

const MAILS = wordings('mail', {
  invitation: {
    heading: 'Choose the finishes for your new home',
    body: '{company} invites you to choose the finishes for your apartment: {place}. Try the materials room by room, see what each choice costs, and confirm when you are happy with the result.',
  },
  reminder: {
    heading: 'Please confirm your finishes by {deadline}',
    body: 'The finishes for your apartment are not confirmed yet: {place}.',
  },
});

const WORDS = wordings('mail', {
  noDeadline: 'Please confirm your finishes',
  otherHomes: 'Also waiting for your confirmation:',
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
  /** A reminder names all of a buyer's apartments that it is due for. */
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
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      // Russian has three plural forms.
      inDays: days && new Intl.RelativeTimeFormat(locale).format(days, 'day'),
      name: printableLine(name ?? ''),
      email: shownEmail(facts.email),
      company: printableLine(company.name),
      contact: company.email,
      deadline: deadline && formatDate(deadline),
      zone: facts.project.timezone,
    });
  const { body } = MAILS[kind];
  const heading = kind === 'reminder' && !deadline ? WORDS.noDeadline : MAILS[kind].heading;
  const otherLinks = facts.otherHomes.map((home) => {
    const date = home.deadline && formatDate(home.deadline);
    const label = placeOf({ ...facts, ...home }, locale);
    return {
      label: date ? `${label} (${say(WORDS.by, locale, { date })})` : label,
      url: home.registerUrl ?? home.loginUrl,
    };
  });
  const paragraphs = [
    name ? GREETING : NAMELESS_GREETING,
    body,
    ...(days === undefined ? [] : [[WORDS.today, WORDS.tomorrow][days] ?? WORDS.later]),
    registerUrl ? WORDS.register : WORDS.logIn,
  ];
  return layOut(
    {
      language: writtenLanguage(locale),
      subject: `${fill(heading)} – ${place}`,
      heading: fill(heading),
      paragraphs: paragraphs.map(fill),
      action: { label: fill(WORDS.open), url: registerUrl ?? loginUrl },
      spareAction: registerUrl ? { label: fill(WORDS.haveAccount), url: loginUrl } : undefined,
      more: otherLinks.length > 0 ? { lead: fill(WORDS.otherHomes), links: otherLinks } : undefined,
      smallPrint: fill(WORDS.smallPrint),
    },
    company,
  );
}
