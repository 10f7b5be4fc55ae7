import type { Locale } from '../domain/language';
import { say, wordings, writtenLanguage, type Wording } from '../messages/wording';
import { htmlPage, markup, type Markup } from './markup';

/** For a browser that came by navigating. It loads nothing else. */
export function noticePage(
  notice: Wording,
  advice: Wording,
  locale: Locale | undefined,
  action?: Markup,
): string {
  const heading = say(notice, locale);
  const body = markup`<body style="margin:0;background:#f4f4f2;color:#1c1c1a;font:16px/1.5 system-ui,sans-serif">
<main style="max-width:480px;margin:20vh auto 0;padding:24px">
<h1 style="margin:0 0 12px;font-size:24px;line-height:1.25">${heading}</h1>
<p style="margin:0;color:#5c5c58">${say(advice, locale)}</p>
${action}</main>
</body>`;
  return htmlPage(writtenLanguage(locale), heading, body);
}

const HEADINGS = wordings('page', {
  expired: 'This download link has expired',
  damaged: 'This download link is not valid',
  gone: 'This file is no longer available',
});

const ADVICE = wordings('page', 'Please go back to the home designer and download the file again.');

export type DeadLink = keyof typeof HEADINGS;

export function deadLinkPage(reason: DeadLink, locale: Locale | undefined): string {
  return noticePage(HEADINGS[reason], ADVICE, locale);
}
