import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';

const WORDING = wordings('PDF', {
  title: 'Schedule of finishes',
  summary: 'summary',
  confirmed: 'Confirmed',
  notConfirmed: 'Not confirmed',
  settled: 'Settled',
  void: 'Void',
  orderNumber: 'Order no. {number}',
  revisionNumber: 'Order no. {number}, revision {revision}',
  revisionFile: 'revision-{number}',
  standingFile: 'order',
  revisionTitle: 'Revision {number}: {kind}',
  standingTitle: 'The order as it now stands',
  handOverTitle: 'Hand-over folder',
  orderedAs: 'Ordered as {code}',
  handOverFile: 'hand-over-folder',
  handOverIntro:
    'This is what was agreed to be built in your home, with every change. Keep it for the day that you repaint or repair: the maker and the code are what a shop will ask for. Colours on paper are only a guide.',
  asOf: 'As of',
  'close-out': 'Standard after the deadline',
  change: 'Change',
  resale: 'Start of a new sale',
  stages: 'Stages: {stages}',
  reason: 'Reason: {reason}',
  changeIntro: 'Only what changes is listed here. All else that is agreed stays as it is.',
  closeOutIntro:
    'Nothing was confirmed for these choices by their deadline, so they get the standard.',
  resaleIntro: 'These choices are settled already, and are part of the apartment’s price.',
  standingIntro:
    'This lists all that is agreed. Each revision has a PDF of its own, with its terms.',
  voidIntro: 'This order has been cancelled. Nothing in it is valid any more.',
  noExtras: 'None of the optional extras is ordered.',
  openStages: 'Other stages are still open. Any pictures show the standard for those.',
  wasReserved: 'Agreed while the apartment was only reserved, so it belongs in the deed of sale.',
  whileReserved: 'while only reserved',
  agreed: 'Agreed',
  agreedBefore: 'Agreed before: {before}',
  none: 'none',
  slotChanged: '{slot}: {now} (before: {before})',
  placesChanged: '{slot}: {now} (new places or notes)',
  otherPins: 'Grey numbers belong to other revisions. The numbers here replace all earlier ones.',
  building: 'Building',
  apartment: 'Apartment',
  layout: 'Layout',
  package: 'Package',
  changed: '{name}, changed',
  offerDate: 'Offer date',
  room: 'Room {numbers}',
  continued: '{name} (continued)',
  noPicture: 'No picture available',
  material: 'Material',
  product: 'Manufacturer, code',
  quantity: 'Quantity',
  price: 'Price',
  finishing: 'Finishing: {text}',
  pinPlaced: 'No. {number} on the plan',
  pinUnplaced: 'No. {number}, place to be agreed',
  materialId: 'Material ID: {code}',
  replaces: 'Instead of: {name}',
  'm²': 'm²',
  m: 'm',
  pcs: 'pcs',
  set: 'set',
  included: 'Included',
  special: 'Special solution',
  specialNotShown: 'The picture does not show special solutions.',
  attachment: 'Attachment: {name}',
  unpriced: 'Not priced yet',
  unpricedNote: 'A special solution has no price yet, and is not part of any sum here.',
  onRequest: 'Price on request',
  withoutOnRequest: '{name} (without what is on request)',
  notInTotal: 'Not in this total, since the price is on request: {things}',
  leftOut: 'Left out',
  leftOutWork: '{name} (left out)',
  leftOutShown: 'The picture may still show what is left out.',
  noCredit: 'No credit',
  allowance: 'Included up to {limit}.',
  unitPrice: 'This one costs {price}.',
  lessIncluded: '{pieces}, less the included {included}',
  priceCredited: '{percent}% of its price of {included} is credited.',
  savingCredited: '{percent}% of the saving is credited.',
  apartmentPlan: 'Apartment plan',
  kitchenPlan: 'Kitchen plan',
  electricalPlan: 'Electrical plan',
  wardrobePlan: 'Wardrobe',
  legend: 'Legend',
  terms: 'Terms and conditions',
  notes: 'Notes',
  prices: 'Prices by room',
  changes: 'What changes',
  revisions: 'Revisions',
  fee: 'Change fee',
  fees: 'Change fees',
  withFee: 'with a fee of {fee}',
  relatedWorks: 'Related works',
  net: 'Without VAT',
  vat: 'VAT {vat}%',
  total: 'Total',
  totalWithVat: 'Total with VAT',
  netAtRate: 'Without VAT, at {vat}%',
  amount: 'Amount of this revision',
  amountWithVat: 'Amount of this revision with VAT',
  totalSoFar: 'Total of the order so far',
  resoldNote:
    'What was settled before this sale is part of the apartment’s price. A change to it is priced as the difference from that.',
  partlyAgreedNote:
    'Only the lines marked “Agreed” are ordered. The others are not confirmed, and their materials and prices may still change.',
  includedNote:
    'The {name} package is part of the apartment’s price. Each price here is the difference from it.',
  notConfirmedNote:
    'These choices are not confirmed, and this is not an order. Materials and prices may still change.',
  orderNote: 'Tax and payment',
  confirmation: 'Confirmation',
  confirmedByBuyer: '{buyer} confirmed these choices on {date} at {time} ({zone}).',
  confirmedByStaff: '{staff} confirmed these choices for {buyer} on {date} at {time} ({zone}).',
  acceptedByBuyer: '{buyer} accepted this change on {date} at {time} ({zone}).',
  acceptedByStaff: '{staff} accepted this change for {buyer} on {date} at {time} ({zone}).',
  recordedByStaff: '{staff} recorded this as agreed on {date} at {time} ({zone}).',
  closedByStaff: '{staff} set the standard on {date} at {time} ({zone}).',
  resoldByStaff: '{staff} recorded the new sale on {date} at {time} ({zone}).',
  buyerSigns: 'Buyer: date and signature',
  sellerSigns: 'Seller: date and signature',
  footer: 'Pictures are illustrations. The listed materials take precedence over them.',
});

export type Words = (
  name: keyof typeof WORDING,
  values?: Record<string, string | number>,
) => string;

export function wordsIn(locale: Locale): Words {
  return (name, values) => say(WORDING[name], locale, values);
}

/** A unit that we do not know stays as the workbook has it. */
export function unitName(unit: string, locale: Locale): string {
  const known = (['m²', 'm', 'pcs', 'set'] as const).find((name) => name === unit);
  return known ? wordsIn(locale)(known) : unit;
}

export function pinText({ number, at, note }: NumberedPin, words: Words): string {
  const place = words(at ? 'pinPlaced' : 'pinUnplaced', { number });
  return note.trim() ? `${place}: ${note}` : place;
}
