import type { Company } from '../../domain/catalogue/catalogue';
import type { NumberedRevision } from '../../domain/order/order';
import { wordings } from '../../messages/wording';
import { confirmsAll } from '../order-words';
import { layOut, type MailContent } from './letter';
import { orderLetter } from './order-letter';

const WORDS = wordings('mail', {
  heading: 'The confirmation of your finishes is cancelled',
  what: '{company} has cancelled the order for the package “{package}”, confirmed on {date} for this apartment: {place}. The PDF of that confirmation is no longer valid.',
  whole:
    '{company} has cancelled the whole order for this apartment, with all its stages and changes: {place}. None of its PDFs is valid any more.',
  next: 'If you are still buying the apartment, its finishes need to be confirmed again.',
  smallPrint: 'If you did not expect this, write to {contact}.',
});

const LEAVING = wordings('mail', {
  heading: 'The order for the finishes is no longer yours',
  what: '{company} has recorded that you are no longer buying this apartment: {place}. You can no longer open its order, so please keep the PDFs that you were sent.',
  money:
    'This mail does not settle what has been paid or is still owed. Please ask {company} about that.',
});

/** Takes the newest revision. It leaves out the reason, which staff write for each other. */
export function voidMail(company: Company, order: NumberedRevision, to: string): MailContent {
  const what = confirmsAll(order.record) ? WORDS.what : WORDS.whole;
  const letter = orderLetter(company, order, to, { ...WORDS, isOfWholeOrder: true }, (fill) => [
    fill(what),
    fill(WORDS.next),
  ]);
  return layOut(company, letter);
}

/** Takes the last revision before a resale, and tells nothing of the next sale. */
export function leavingMail(company: Company, order: NumberedRevision, to: string): MailContent {
  const frame = { ...WORDS, ...LEAVING, isOfWholeOrder: true };
  const letter = orderLetter(company, order, to, frame, (fill) => [
    fill(LEAVING.what),
    fill(LEAVING.money),
  ]);
  return layOut(company, letter);
}
