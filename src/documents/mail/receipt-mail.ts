import type { Company } from '../../domain/catalogue/catalogue';
import { formatCents } from '../../domain/money';
import type { NumberedRevision } from '../../domain/order/order';
import { wordings } from '../../messages/wording';
import { hasAnyPrice } from '../pdf/figures';
import { pdfFileName } from '../pdf/names';
import { wordsIn } from '../pdf/wording';
import { layOut, type MailContent } from './letter';
import { orderLetter } from './order-letter';

const WORDS = wordings('mail', {
  heading: 'Your finishes are confirmed',
  byBuyer: '{buyer} confirmed the package “{package}” on {date} for this apartment: {place}.',
  byStaff:
    'On behalf of {buyer}, {staff} confirmed the package “{package}” on {date} for this apartment: {place}.',
  attached:
    'The attached PDF lists every choice and the terms that were agreed to. Please keep it.',
  smallPrint:
    'Confirmed choices cannot be changed in the home designer. If something is not right, write to {contact}.',
});

export function receiptMail(
  company: Company,
  order: NumberedRevision,
  to: string,
  pdf: Buffer,
): MailContent {
  const { sheet, locale, helper } = order.record;
  const totalLabel = wordsIn(locale)(sheet.vat === '0' ? 'total' : 'totalWithVat');
  const letter = orderLetter(company, order, to, WORDS, (fill) => [
    fill(helper ? WORDS.byStaff : WORDS.byBuyer),
    ...(hasAnyPrice(sheet) ? [`${totalLabel}: ${formatCents(sheet.totalCents)}`] : []),
    fill(WORDS.attached),
  ]);
  const filename = pdfFileName(sheet, locale);
  return {
    ...layOut(letter, company),
    attachments: [{ filename, contentType: 'application/pdf', content: pdf }],
  };
}
