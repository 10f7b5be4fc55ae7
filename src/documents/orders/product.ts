import type { Material } from '../../domain/catalogue/catalogue';
import { textIn, type Locale } from '../../domain/language';
import { unitName, wordsIn } from '../pdf/wording';
import type { ListLine } from './order-list';

/** All that a purchase order says of a material. If any of it differs, it is another product. */
export interface Product {
  seller: string;
  code: string;
  name: string;
  manufacturer: string;
  productCode: string;
  finishing: string;
  unit: string;
}

export function productOf(source: ListLine | Material, locale: Locale): Product {
  const { unit } = source;
  return {
    seller: source.seller ?? '',
    code: 'material' in source ? source.material : source.code,
    name: textIn(source.name, locale),
    manufacturer: source.manufacturer ?? '',
    productCode: source.productCode ?? '',
    finishing: textIn(source.finishing, locale),
    unit: unitName(unit, locale),
  };
}

/** What is left out is the included material, and not the option that waits in the slot. */
export function droppedProduct({ replaces, unit }: ListLine, locale: Locale): Product {
  return {
    ...{ seller: '', manufacturer: '', productCode: '', finishing: '' },
    code: replaces?.material ?? '',
    name: textIn(replaces?.name ?? {}, locale),
    unit: unitName(unit, locale),
  };
}

/** What the contractor must know of a special solution, besides its name. */
export function specialNotes({ special, description }: ListLine, locale: Locale): string[] {
  if (!special) return [];
  const words = wordsIn(locale);
  const files = special.files.map(({ name }) => words('attachment', { name }));
  return [words('special'), textIn(description, locale), ...files];
}

export function joinNotes(notes: (string | false)[]): string {
  return notes.filter(Boolean).join(' · ');
}
