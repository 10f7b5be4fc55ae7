import type { Company } from '../../domain/catalogue/catalogue';
import type { Locale } from '../../domain/language';
import { say, wordings, type Wording } from '../../messages/wording';
import { layOut, NAMELESS_GREETING, type MailContent } from './letter';

/** Anyone can have this mail sent to anyone, so none of these is text of the sender's. */
export interface GuestMailFacts {
  locale: Locale;
  apartment: string;
  url: string;
}

const WORDS = wordings('mail', {
  heading: 'Your design for {apartment}',
  body: 'Here is the link to the finishes that you chose in the {company} home designer. It opens on any device, and you can go on from where you left off.',
  action: 'Open the design',
  smallPrint:
    'This is not an order, and prices may change. If you did not ask for this email, you can ignore it: no account was created.',
});

export function guestMail(company: Company, facts: GuestMailFacts): MailContent {
  const { locale, apartment, url } = facts;
  const fill = (wording: Wording): string =>
    say(wording, locale, { apartment, company: company.name });
  return layOut(company, {
    language: locale,
    subject: `${fill(WORDS.heading)} – ${company.name}`,
    heading: fill(WORDS.heading),
    paragraphs: [fill(NAMELESS_GREETING), fill(WORDS.body)],
    action: { label: fill(WORDS.action), url },
    smallPrint: fill(WORDS.smallPrint),
  });
}
