import type { Locale } from '../../domain/language';
import { say, wordings } from '../../messages/wording';

const WORDING = wordings('order list', {
  fileName: 'orders',
  quantities: 'Quantities',
  schedule: 'Schedule',
  extras: 'Extras',
  totals: 'Totals',
  voided: 'Voided',
  confirmed: 'confirmed',
  provisional: 'provisional',
  all: 'all',
  project: 'Project',
  madeOn: 'As of',
  apartments: 'Apartments',
  status: 'Status',
  room: 'Room',
  roomCode: 'Room code',
  group: 'Group',
  groupCode: 'Group code',
  materialCode: 'Material code',
  seller: 'Seller',
  manufacturer: 'Manufacturer',
  productCode: 'Product code',
  finishing: 'Finishing',
  unit: 'Unit',
  count: 'Count',
  places: 'Places',
  confirmedQuantity: 'Confirmed',
  provisionalQuantity: 'Provisional',
  replaces: 'Instead of',
  note: 'Note',
  order: 'Order no.',
  confirmedOn: 'Confirmed on',
  buyer: 'Buyer',
  email: 'Email',
  vatRate: 'VAT %',
  net: 'Net',
  vat: 'VAT',
  gross: 'Gross',
  voidedOn: 'Voided on',
  voidedBy: 'Voided by',
  reason: 'Reason',
  retiredApartment: 'The apartment is no longer in the workbook',
  retiredMaterial: 'As confirmed; no longer in the workbook',
  changedMaterial: 'As confirmed; since changed in the workbook',
});

export type ListWords = (name: keyof typeof WORDING) => string;

export function listWordsIn(locale: Locale): ListWords {
  return (name) => say(WORDING[name], locale);
}
