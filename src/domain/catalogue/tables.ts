import { LOCALES } from '../language';
import { USUAL_MEASURES } from './edits';

/** The sheets that somebody else's spreadsheet can fill. */
export const FILLED_TABLES = ['materials', 'apartments', 'roombook'] as const;

export type FilledTable = (typeof FILLED_TABLES)[number];

/** What a person says of a file, where our guess is wrong or we have none. */
export interface Mapping {
  /** Whether each is read, by its name. */
  sheets?: Record<string, boolean>;
  /** By sheet. 0 says that it has none. */
  header_rows?: Record<string, number>;
  /** Our column for a header, or an empty text to leave it out. */
  columns?: Record<string, string>;
  with_vat?: boolean;
  /** For rows that name none. */
  building?: string;
  /** A price list's rows are put into groups too. */
  offers?: boolean;
}

const inEveryLanguage = (field: string): string[] => LOCALES.map((locale) => `${field}_${locale}`);

/** What a foreign column can be. `package` is one of x marks, and `vat` holds each row's rate. */
export const FOREIGN_COLUMNS: Record<FilledTable, string[]> = {
  materials: [
    ...['material', ...inEveryLanguage('name'), 'unit', 'unit_price', 'install_price'],
    ...['additional_price', 'cost_price', 'vat', 'on_request', 'package', 'packages'],
    ...['category', 'description', 'finishing'].flatMap(inEveryLanguage),
    ...['seller', 'manufacturer', 'product_code', 'product_type', 'url', 'color', 'swatch'],
    ...['sample_available', 'waste_percent', 'pack_size'],
  ],
  apartments: [
    ...['building', 'apartment', 'floor', 'layouts', 'status'],
    ...['buyers', 'buyer_names', 'phones', 'url', 'deadline'],
  ],
  roombook: ['building', 'apartment', 'room', 'layout', ...USUAL_MEASURES],
};

/** A table may have several of each of these. */
export const REPEATED_COLUMNS = ['buyers', 'buyer_names', 'phones', 'package'];

/** What a row below the header is. Only a `row` holds data. */
export const LINE_KINDS = ['row', 'header', 'heading', 'building', 'total', 'note'] as const;

export type LineKind = (typeof LINE_KINDS)[number];
