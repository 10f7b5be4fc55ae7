import type { Company } from '../../domain/catalogue/catalogue';
import type { NumberedRevision } from '../../domain/order/order';
import { wordings } from '../../messages/wording';
import { layOut, type MailContent } from './letter';
import { orderLetter } from './order-letter';

const WORDS = wordings('mail', {
  heading: 'The confirmation of your finishes is cancelled',
  what: '{company} has cancelled the order for the package “{package}”, confirmed on {date} for this apartment: {place}. The PDF of that confirmation is no longer valid.',
  next: 'If you are still buying the apartment, its finishes need to be confirmed again.',
  smallPrint: 'If you did not expect this, write to {contact}.',
});

/** It leaves out the reason, which staff write for each other. */
export function voidMail(company: Company, order: NumberedRevision, to: string): MailContent {
  const letter = orderLetter(company, order, to, WORDS, (fill) =>
    [WORDS.what, WORDS.next].map(fill),
  );
  return layOut(letter, company);
}
