import type { Company } from '../../domain/catalogue/catalogue';
import { shownEmail } from '../../domain/email-spelling';
import type { Locale } from '../../domain/language';
import { say, wordings, type Wording } from '../../messages/wording';
import { GREETING, layOut, NAMELESS_GREETING, type MailContent } from './letter';

/** The texts below state these. */
export const LINK_HOURS = { verify: 72, reset: 1, 'set-up': 72, undo: 168 };

interface MailWording {
  heading: Wording;
  body: Wording;
  action?: Wording;
  smallPrint: Wording;
}

const EMAIL_CHANGED = wordings('mail', {
  heading: 'Your email address was changed',
  body: 'Your account in the {company} home designer now uses {email}. This address no longer logs you in.',
  smallPrint: 'If you did not make this change, write to {contact} at once.',
});

const MAILS = {
  verify: wordings('mail', {
    heading: 'Verify your email address',
    body: 'Please confirm that {email} is your address, so that you can use it for your account in the {company} home designer.',
    action: 'Verify email',
    smallPrint:
      'The link works for three days. If you did not ask for it, ignore this email and do not pass it on.',
  }),
  reset: wordings('mail', {
    heading: 'Reset your password',
    body: 'We were asked to reset the password of your account in the {company} home designer. Setting a new one logs you out on all devices.',
    action: 'Set a new password',
    smallPrint:
      'The link works once, for one hour. If you did not ask for it, ignore this email: your password stays as it is.',
  }),
  'set-up': wordings('mail', {
    heading: 'Set up your staff account',
    body: 'You have been added to the staff of the {company} home designer. Set a password, and then log in as {email}.',
    action: 'Set a password',
    smallPrint:
      'The link works once, for three days. If you did not expect it, write to {contact}.',
  }),
  'email-changed': EMAIL_CHANGED,
  undo: {
    ...EMAIL_CHANGED,
    ...wordings('mail', {
      action: 'Undo this change',
      smallPrint:
        'If you made this change, there is nothing to do. If you did not, the link brings this address back and has you set a new password. It works for seven days. You can also write to {contact}.',
    }),
  },
  'password-changed': wordings('mail', {
    heading: 'Your password was changed',
    body: 'Your account in the {company} home designer has a new password. It was logged out on all other devices.',
    smallPrint:
      'If you did not make this change, set a new password from the login page at once, and write to {contact}.',
  }),
} satisfies Record<string, MailWording>;

export function accountMail(
  kind: keyof typeof MAILS,
  company: Company,
  facts: { name?: string; locale: Locale; email: string; url?: string },
): MailContent {
  const { name, locale, email, url } = facts;
  const { heading, body, action, smallPrint }: MailWording = MAILS[kind];
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      name,
      email: shownEmail(email),
      company: company.name,
      contact: company.email,
    });
  return layOut(company, {
    language: locale,
    subject: `${fill(heading)} – ${company.name}`,
    heading: fill(heading),
    paragraphs: [fill(name ? GREETING : NAMELESS_GREETING), fill(body)],
    action: action && url ? { label: fill(action), url } : undefined,
    smallPrint: fill(smallPrint),
  });
}
