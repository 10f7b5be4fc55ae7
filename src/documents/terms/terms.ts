import { createHash } from 'node:crypto';
import { UNVERIFIED_DAYS } from '../../domain/account';
import type { Company } from '../../domain/catalogue/catalogue';
import { LEAD_KEPT_DAYS } from '../../domain/events';
import { LOCALES, textIn, type Locale } from '../../domain/language';
import { say } from '../../messages/wording';
import { DEFAULT_TERMS } from './default-terms';

/** A company with terms of its own is never bound by ours, even in a language that it lacks. */
export function termsMarkdown(company: Company, locale: Locale): string {
  const own = textIn(company.terms ?? {}, locale);
  if (own) return own;
  const values = {
    days: UNVERIFIED_DAYS,
    leadDays: LEAD_KEPT_DAYS,
    company: literally(company.name),
    email: `[${literally(company.email)}](mailto:${literally(company.email)})`,
  };
  return `\n${DEFAULT_TERMS.map((block) => say(block, locale, values)).join('\n\n')}\n`;
}

export function termsDigest(company: Company): string {
  const texts = LOCALES.map((locale) => termsMarkdown(company, locale));
  return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);
}

function literally(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
