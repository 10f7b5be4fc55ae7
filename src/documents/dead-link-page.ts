import type { Locale } from '../domain/language';
import { wordings } from '../messages/wording';
import { noticePage } from './notice-page';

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
