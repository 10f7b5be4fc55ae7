import type { Locale } from '../domain/language';
import { say, wordings } from '../messages/wording';
import { markup } from './markup';
import { noticePage } from './notice-page';

const WORDS = wordings('page', {
  heading: 'Which company’s office?',
  unknown: 'There is no company with this id',
  advice:
    'Enter the id from the company sheet of your workbook, or ask a colleague for their link to the office.',
  label: 'Company id',
  action: 'Open the office',
});

/** Asks, and does not list: who else uses this server is no visitor's business. */
export function officeCompanyPage(typed: string, locale: Locale | undefined): string {
  const control =
    'box-sizing:border-box;width:100%;min-height:48px;padding:0 16px;border-radius:8px;font:inherit';
  const form = markup`<form style="margin-top:24px">
<label for="company" style="display:block;margin-bottom:4px;font-size:14px">${say(WORDS.label, locale)}</label>
<input id="company" name="company" value="${typed}" required autocapitalize="none" spellcheck="false" style="${control};border:1px solid #767672">
<button style="${control};margin-top:16px;border:0;background:#1c1c1a;color:#fff;cursor:pointer">${say(WORDS.action, locale)}</button>
</form>`;
  return noticePage(typed ? WORDS.unknown : WORDS.heading, WORDS.advice, locale, form);
}
