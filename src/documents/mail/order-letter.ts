import { lacksName } from '../../domain/account';
import type { Company } from '../../domain/catalogue/catalogue';
import { textIn } from '../../domain/language';
import { buyersNamedIn, type NumberedRevision } from '../../domain/order/order';
import { say, type Wording } from '../../messages/wording';
import { localTime } from '../pdf/figures';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { wordsIn } from '../pdf/wording';
import { GREETING, NAMELESS_GREETING, type Letter } from './letter';

/** For any of the order's buyers. */
export function orderLetter(
  company: Company,
  { id, record }: NumberedRevision,
  to: string,
  { heading, smallPrint }: { heading: Wording; smallPrint: Wording },
  paragraphs: (fill: (wording: Wording) => string) => string[],
): Letter {
  const { sheet, locale, buyer, helper, confirmedAt, timezone } = record;
  const reader = buyersNamedIn(record).find((one) => one.email === to && !lacksName(one));
  const number = wordsIn(locale)('orderNumber', { number: id });
  const place = placeOf(sheet, locale);
  const fill = (wording: Wording): string =>
    say(wording, locale, {
      place,
      name: printableLine(reader?.name ?? ''),
      buyer: printableLine(buyer?.name ?? ''),
      staff: printableLine(helper?.name ?? ''),
      company: printableLine(company.name),
      package: printableLine(textIn(sheet.packageName, locale)),
      date: localTime(confirmedAt, timezone).date,
      contact: company.email,
    });
  const [what = '', ...rest] = paragraphs(fill);
  return {
    language: locale,
    subject: `${fill(heading)} – ${place} – ${number}`,
    heading: fill(heading),
    paragraphs: [fill(reader ? GREETING : NAMELESS_GREETING), what, number, ...rest],
    smallPrint: fill(smallPrint),
  };
}
