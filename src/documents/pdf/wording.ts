import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';

const WORDING = wordings('PDF', {
  title: 'Schedule of finishes',
  summary: 'summary',
  confirmed: 'Confirmed',
  notConfirmed: 'Not confirmed',
  orderNumber: 'Order no. {number}',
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
  relatedWorks: 'Related works',
  net: 'Without VAT',
  vat: 'VAT {vat}%',
  total: 'Total',
  totalWithVat: 'Total with VAT',
  includedNote:
    'The {name} package is part of the apartment’s price. Each price here is the difference from it.',
  notConfirmedNote:
    'These choices are not confirmed, and this is not an order. Materials and prices may still change.',
  orderNote: 'Tax and payment',
  confirmation: 'Confirmation',
  confirmedByBuyer: '{buyer} confirmed these choices on {date} at {time} ({zone}).',
  confirmedByStaff: '{staff} confirmed these choices for {buyer} on {date} at {time} ({zone}).',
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
