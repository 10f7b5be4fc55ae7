import type { FilledTable } from '../../../domain/catalogue/tables';
import { fold } from './fold';
import type { HeaderRule } from './header-rule';
import { PRICE_LIST_RULES } from './price-list';
import { ROOM_BOOK_RULES } from './room-book';
import { SALES_TABLE_RULES } from './sales-table';

const RULES: Record<FilledTable, HeaderRule[]> = {
  materials: PRICE_LIST_RULES,
  apartments: SALES_TABLE_RULES,
  roombook: ROOM_BOOK_RULES,
};

const LONGEST_HEADER = 150;

/** Those whose words a header has, in their order. */
export function rulesFor(table: FilledTable, header: string): HeaderRule[] {
  if (header.length > LONGEST_HEADER) return [];
  // A word may have been broken to fit the column.
  const text = fold(header.replace(/(?<=\p{Ll})- ?\s(?=\p{Ll})/gu, ''));
  return RULES[table].filter(
    ({ words, and, unless }) =>
      words.test(text) && (and?.test(text) ?? true) && !unless?.test(text),
  );
}
