import { lacksName } from '../../domain/account';
import type { Company } from '../../domain/catalogue/catalogue';
import { textIn } from '../../domain/language';
import { buyersNamedIn, type NumberedRevision } from '../../domain/order/order';
import { say, type Wording } from '../../messages/wording';
import { localTime } from '../pdf/figures';
import { placeOf } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { numberOf } from '../pdf/status';
import { GREETING, NAMELESS_GREETING, type Letter } from './letter';

interface Frame {
  heading: Wording;
  smallPrint: Wording;
  /** It names no revision. */
  isOfWholeOrder?: boolean;
}

type Fill = (wording: Wording, values?: Record<string, string>) => string;

/** For any of the order's buyers. */
export function orderLetter(
  company: Company,
  { id, record }: NumberedRevision,
  to: string,
  { heading, smallPrint, isOfWholeOrder }: Frame,
  paragraphs: (fill: Fill) => (string | false | undefined)[],
): Letter {
  const { sheet, locale, buyer, helper, confirmedAt, timezone } = record;
  const reader = buyersNamedIn(record).find((one) => one.email === to && !lacksName(one));
  const number = numberOf(id, isOfWholeOrder ? undefined : record, locale);
  const place = placeOf(sheet, locale);
  const fill: Fill = (wording, values) =>
    say(wording, locale, {
      place,
      name: printableLine(reader?.name ?? ''),
      buyer: printableLine(buyer?.name ?? ''),
      staff: printableLine(helper?.id ? helper.name : company.name),
      company: printableLine(company.name),
      package: printableLine(textIn(sheet.packageName, locale)),
      date: localTime(confirmedAt, timezone).date,
      contact: company.email,
      ...values,
    });
  const [what = '', ...rest] = paragraphs(fill).flatMap((paragraph) => paragraph || []);
  return {
    language: locale,
    subject: `${fill(heading)} – ${place} – ${number}`,
    heading: fill(heading),
    paragraphs: [fill(reader ? GREETING : NAMELESS_GREETING), what, number, ...rest],
    smallPrint: fill(smallPrint),
  };
}
