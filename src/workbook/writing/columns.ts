import { LOCALES } from '../../domain/language';
import type { SheetName } from '../sheet-names';
import { isMeasure, NUMBER_COLUMNS } from '../sheets/schemas';

const LOCALE_ENDING = new RegExp(`_(${LOCALES.join('|')})$`);

export type ColumnType = 'text' | 'list' | 'decimal' | 'date' | 'yes-no' | 'file';

const FIELDS_OF_TYPE: Record<Exclude<ColumnType, 'text'>, string[]> = {
  list: [
    'locales',
    'origins',
    'german_origins',
    'layouts',
    'buyers',
    'buyer_names',
    'phones',
    'numbers',
    'packages',
    'then_materials',
  ],
  decimal: [...NUMBER_COLUMNS, 'max_count', 'layer'],
  date: ['deadline'],
  'yes-no': [
    'newsletter',
    'public_prices',
    'credits',
    'show_plans_in_pdf',
    'show_symbols',
    'show_plan_colors',
    'show_quote',
    'listed',
    'prices_with_vat',
    'applies_to_all',
    'hidden',
    'optional',
    'marks',
    'on_request',
    'sample_available',
    'default',
  ],
  file: [
    'logo',
    'favicon',
    'terms',
    'plan',
    'kitchen_plan',
    'electrical_plan',
    'wardrobe_plans',
    'image',
    'swatch',
    'photos',
    'icon',
    'funding_logo',
    'video',
    'poster',
    'captions',
  ],
};

const TYPES = new Map(
  Object.entries(FIELDS_OF_TYPE).flatMap(([type, fields]) =>
    fields.map((field) => [field, type as ColumnType]),
  ),
);

/** `name_et` is a column of the field `name`. */
export function fieldOf(column: string): string {
  return column.replace(LOCALE_ENDING, '');
}

/** A measure may have any name, even `plan`, so the room book's columns need the sheet. */
export function typeOf(column: string, sheet?: SheetName): ColumnType {
  if (sheet && isMeasure(sheet, column)) return 'decimal';
  return TYPES.get(fieldOf(column)) ?? 'text';
}

/**
 * The columns that tell a sheet's rows apart. Rules and symbols may still repeat, and the last
 * may be empty in the room book and the deadlines.
 */
export const KEY_COLUMNS: Record<SheetName, string[]> = {
  company: [],
  project: [],
  layouts: ['layout'],
  apartments: ['building', 'apartment'],
  rooms: ['layout', 'room'],
  groups: ['group'],
  quantities: ['layout', 'room', 'group'],
  materials: ['material'],
  options: ['group', 'material'],
  packages: ['package'],
  rules: ['if_group', 'if_material', 'then_group'],
  roombook: ['building', 'apartment', 'room', 'layout'],
  stages: ['stage'],
  deadlines: ['stage', 'building', 'apartment'],
  layers: ['layout', 'room', 'group', 'material'],
  symbols: ['set'],
  help: ['topic', 'device'],
};
