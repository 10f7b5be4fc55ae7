import type { Color, Company } from '../../domain/catalogue/catalogue';
import type { Locale } from '../../domain/language';
import { luminance, rgbOf } from '../../domain/luminance';
import { say, wordings } from '../../messages/wording';
import { htmlPage, markup, type Markup } from '../markup';

export const GREETING = wordings('mail', 'Hello {name},');

export const NAMELESS_GREETING = wordings('mail', 'Hello,');

const IMPRINT = wordings('mail', 'Legal notice');

const PRIVACY = wordings('mail', 'Privacy policy');

interface Action {
  label: string;
  url: string;
}

/** What a mail says, before it is laid out. */
export interface Letter {
  language: Locale;
  subject: string;
  heading: string;
  paragraphs: string[];
  action?: Action;
  /** A plain link under the button. */
  spareAction?: Action;
  /** Further links, under a line that introduces them. */
  more?: { lead: string; links: Action[] };
  smallPrint: string;
}

export interface MailContent {
  subject: string;
  text: string;
  html: string;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

export function layOut(company: Company, letter: Letter): MailContent {
  const { subject, paragraphs, action, spareAction, more, smallPrint } = letter;
  const written = (link?: Action): string | [] => (link ? `${link.label}:\n${link.url}` : []);
  const signature = [
    company.name,
    company.email,
    company.web,
    ...legalLinks(company, letter.language).map(({ label, url }) => `${label}: ${url}`),
  ];
  const blocks = [
    ...paragraphs,
    ...[action, spareAction].flatMap(written),
    ...(more ? [more.lead, ...more.links.flatMap(written)] : []),
    smallPrint,
    `-- \n${signature.join('\n')}`,
  ];
  return { subject, text: `${blocks.join('\n\n')}\n`, html: page(letter, company) };
}

function legalLinks({ imprintUrl, privacyUrl }: Company, locale: Locale): Action[] {
  return [
    ...(imprintUrl ? [{ label: say(IMPRINT, locale), url: imprintUrl }] : []),
    ...(privacyUrl ? [{ label: say(PRIVACY, locale), url: privacyUrl }] : []),
  ];
}

/** Tables and inline styles, which are all that many mail programs understand. */
function page(letter: Letter, company: Company): string {
  const { primaryColor, secondaryColor } = company;
  const onPrimary = readableOn(primaryColor);
  const onSecondary = readableOn(secondaryColor);
  const font = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
  const paragraphs = letter.paragraphs.map(
    (text) => markup`<p style="margin:0 0 16px">${text}</p>`,
  );
  const button =
    letter.action &&
    markup`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td bgcolor="${primaryColor}" style="border-radius:8px;mso-padding-alt:14px 24px"><a href="${letter.action.url}" style="display:inline-block;padding:14px 24px;font-weight:600;color:${onPrimary};text-decoration:none">${letter.action.label}</a></td>
</tr></table>`;
  const plainLink = ({ label, url }: Action): Markup =>
    markup`<p style="margin:0 0 16px;font-size:14px"><a href="${url}" style="color:#1c1c1a">${label}</a></p>`;
  const more =
    letter.more &&
    markup`<p style="margin:0 0 8px">${letter.more.lead}</p>${letter.more.links.map(plainLink)}`;
  const legal = legalLinks(company, letter.language).map(
    ({ label, url }, index) =>
      markup`${index === 0 ? markup`<br>` : ' · '}<a href="${url}" style="color:${onSecondary}">${label}</a>`,
  );

  const body = markup`<body style="margin:0;padding:24px 12px;background:#f4f4f2">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;${font};font-size:16px;line-height:1.5;color:#1c1c1a;overflow-wrap:anywhere">
<tr><td bgcolor="${primaryColor}" style="padding:20px 32px;border-radius:12px 12px 0 0;font-size:18px;font-weight:600;color:${onPrimary}">${company.name}</td></tr>
<tr><td bgcolor="#ffffff" style="padding:32px">
<h1 style="margin:0 0 20px;font-size:24px;line-height:1.25">${letter.heading}</h1>
${paragraphs}
${button}
${letter.spareAction && plainLink(letter.spareAction)}
${more}
<p style="margin:0;font-size:14px;color:#5c5c58">${letter.smallPrint}</p>
</td></tr>
<tr><td bgcolor="${secondaryColor}" style="padding:16px 32px;border-radius:0 0 12px 12px;font-size:14px;color:${onSecondary}">${company.name} · ${company.email}${legal}</td></tr>
</table>
</body>`;
  return htmlPage(letter.language, letter.subject, body);
}

/** Black or white, whichever has more contrast by WCAG's relative luminance. */
function readableOn(background: Color): Color {
  return luminance(rgbOf(background)) > 0.179 ? '#000000' : '#ffffff';
}
