import { firstOf, groupBy } from '../../domain/by-code';
import type { Company } from '../../domain/catalogue/catalogue';
import { formatDate } from '../../domain/dates';
import { textIn } from '../../domain/language';
import { formatCents, formatDifference } from '../../domain/money';
import type { NumberedRevision, OrderRecord } from '../../domain/order/order';
import type { ApartmentStage } from '../../domain/order/stages';
import { wordings, type Wording } from '../../messages/wording';
import { changesOf, confirmsAll, heldText, stageNames } from '../order-words';
import { hasAnyPrice } from '../pdf/figures';
import { revisionFileName } from '../pdf/names';
import { printableLine } from '../pdf/plain-text';
import { wordsIn } from '../pdf/wording';
import { layOut, type MailContent } from './letter';
import { orderLetter } from './order-letter';

const HEADINGS = wordings('mail', {
  all: 'Your finishes are confirmed',
  confirmation: 'Your choices are confirmed',
  change: 'Your order has been changed',
  'close-out': 'Your apartment gets the standard finishes',
  resale: 'What is already settled in your apartment',
});

const WORDS = wordings('mail', {
  byBuyer: '{buyer} confirmed the package “{package}” on {date} for this apartment: {place}.',
  byStaff:
    'On behalf of {buyer}, {staff} confirmed the package “{package}” on {date} for this apartment: {place}.',
  partByBuyer: '{buyer} confirmed choices on {date} for this apartment: {place}.',
  partByStaff:
    'On behalf of {buyer}, {staff} confirmed choices on {date} for this apartment: {place}.',
  recorded: '{staff} recorded the choices that were agreed for this apartment on {date}: {place}.',
  changeByBuyer: '{buyer} accepted a change on {date} for this apartment: {place}.',
  changeByStaff:
    'On behalf of {buyer}, {staff} accepted a change on {date} for this apartment: {place}.',
  changeRecorded: '{staff} recorded a change as agreed on {date} for this apartment: {place}.',
  closedOut:
    'The deadline for some choices has passed without a confirmation, and building must go on. So on {date}, {company} set the standard for them in this apartment: {place}.',
  withOffers: 'What you have accepted in an offer is ordered with it, in the standard’s place.',
  resold:
    'Some finishes were settled before you bought this apartment: {place}. They are part of its price, and the attached PDF lists them.',
  next: 'Still to be confirmed next: {stage}.',
  nextBy: 'Still to be confirmed next, by {deadline}: {stage}.',
  attached:
    'The attached PDF lists every choice and the terms that were agreed to. Please keep it.',
  partAttached: 'The attached PDF has the details. Please keep it with the order’s other papers.',
  smallPrint:
    'You cannot change agreed choices yourself, but you can log in and ask for a change in the room that it concerns. If something is not right, write to {contact}.',
});

/** `next` is the stage that the buyers have to confirm next, if there is one. */
export function receiptMail(
  company: Company,
  order: NumberedRevision,
  to: string,
  { pdf, next }: { pdf: Buffer; next?: ApartmentStage },
): MailContent {
  const { record } = order;
  const { locale, kind, reason, sheet } = record;
  const [words, isAll] = [wordsIn(locale), confirmsAll(record)];
  const stages = isAll ? '' : printableLine(stageNames(record, locale));
  const stage = next && printableLine(stageNames({ stages: [next] }, locale));
  const deadline = next?.deadline ? formatDate(next.deadline) : '';
  const frame = { heading: HEADINGS[isAll ? 'all' : kind], smallPrint: WORDS.smallPrint };
  const letter = orderLetter(company, order, to, frame, (fill) => [
    fill(openingOf(record)),
    kind === 'close-out' && sheet.lines.some(({ offer }) => offer) && fill(WORDS.withOffers),
    stages && words('stages', { stages }),
    reason && words('reason', { reason: printableLine(reason) }),
    ...whatIsSet(record).map(printableLine),
    ...sumsOf(record),
    record.wasReserved && words('wasReserved'),
    stage && fill(deadline ? WORDS.nextBy : WORDS.next, { stage, deadline }),
    kind !== 'resale' && fill(isAll ? WORDS.attached : WORDS.partAttached),
  ]);
  const filename = revisionFileName(record);
  return {
    ...layOut(company, letter),
    attachments: [{ filename, contentType: 'application/pdf', content: pdf }],
  };
}

function openingOf(record: OrderRecord): Wording {
  const { kind, buyer, helper } = record;
  if (kind === 'close-out') return WORDS.closedOut;
  if (kind === 'resale') return WORDS.resold;
  if (!buyer) return kind === 'change' ? WORDS.changeRecorded : WORDS.recorded;
  if (confirmsAll(record)) return helper ? WORDS.byStaff : WORDS.byBuyer;
  return WORDS[`${kind === 'change' ? 'change' : 'part'}${helper ? 'ByStaff' : 'ByBuyer'}`];
}

/** Buyers know what they have confirmed, but a close-out is news to them. */
function whatIsSet({ kind, sheet, replaced, locale }: OrderRecord): string[] {
  if (kind === 'change') {
    return changesOf({ ...sheet, replaced }, sheet.rooms, locale).map(({ text, cents }) =>
      cents === 0 ? text : `${text}, ${formatDifference(cents)}`,
    );
  }
  if (kind !== 'close-out') return [];
  const listed = sheet.lines.filter(({ hidden }) => !hidden);
  return [...groupBy(listed, ({ group }) => group).values()].map((lines) => {
    const held = new Set(lines.map((line) => heldText(line, locale)));
    return `${textIn(firstOf(lines).groupName, locale)}: ${[...held].join('; ')}`;
  });
}

function sumsOf(record: OrderRecord): string[] {
  const { sheet, locale, kind, feeCents, orderTotalCents, vatParts } = record;
  const words = wordsIn(locale);
  const hasVat = vatParts.some(({ vat }) => vat !== '0');
  const sum = (name: Parameters<typeof words>[0], cents: number): string =>
    `${words(name)}: ${formatCents(cents)}`;
  if (confirmsAll(record)) {
    return hasAnyPrice(sheet) ? [sum(hasVat ? 'totalWithVat' : 'total', sheet.totalCents)] : [];
  }
  if (kind === 'resale') return [];
  return [
    ...(feeCents === 0 ? [] : [sum('fee', feeCents)]),
    sum(hasVat ? 'amountWithVat' : 'amount', sheet.totalCents),
    sum('totalSoFar', orderTotalCents),
  ];
}
