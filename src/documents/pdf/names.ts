import { textIn, type Locale } from '../../domain/language';
import type { OrderRecord, Sheet } from '../../domain/order/order';
import { confirmsAll } from '../order-words';
import { printableLine } from './plain-text';
import { wordsIn } from './wording';

/** Four of these, at two bytes a letter, stay within a file system's 255 bytes. */
const LONGEST_NAME_PART = 28;

/** `Kalda kvartal, Building A, Apartment 4` */
export function placeOf(
  { project, apartment }: { project: { name: string }; apartment: Sheet['apartment'] },
  locale: Locale,
): string {
  const words = wordsIn(locale);
  const parts = [
    project.name,
    labelled(words('building'), apartment.building),
    labelled(words('apartment'), apartment.number),
  ];
  return printableLine(parts.filter(Boolean).join(', '));
}

/** `A`, `12b` and `III` need the label. `Haus 1` and `Kalda 5` say what they are. */
function labelled(label: string, name: string): string {
  const hasWord = /\p{L}{3}/u.test(name.replace(/\b[IVX]+\b/g, ''));
  return hasWord || !name ? name : `${label} ${name}`;
}

/** For under a heading that says `Haus` already. */
export function withoutLabel(label: string, name: string): string {
  return name.toLowerCase().startsWith(`${label.toLowerCase()} `)
    ? name.slice(label.length + 1)
    : name;
}

export function fileNamePart(text: string): string {
  const short = Array.from(printableLine(text)).slice(0, LONGEST_NAME_PART).join('');
  return short.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
}

export function pdfFileName(
  { project, apartment, layout }: Sheet,
  locale: Locale,
  ending = wordsIn(locale)('summary'),
): string {
  const parts = [project.name, apartment.building, apartment.number, textIn(layout.name, locale)]
    .map(fileNamePart)
    .filter(Boolean);
  return `${[...parts, ending].join('_')}.pdf`;
}

export function revisionFileName(record: OrderRecord): string {
  const { sheet, locale, number } = record;
  const ending = confirmsAll(record) ? undefined : wordsIn(locale)('revisionFile', { number });
  return pdfFileName(sheet, locale, ending);
}
