import { normalEmail } from '../../../domain/account';
import { shownEmail } from '../../../domain/email-spelling';
import { cause } from '../../causes/cause';
import type { Cell } from '../../grids/grid';
import { quoted, Unreadable } from '../../problem';
import { email } from '../../values/addresses';
import { code } from '../../values/codes';
import type { CellContext } from '../../values/parser';
import { headerOf, type Column } from '../survey/column';
import { fold } from '../words/fold';
import { FIRST_NAME, LAST_NAME, MAIL } from '../words/sales-table';
import type { Entry } from './entry';

const ADDRESS = /[^\s<>()[\],;|/"]*@[^\s<>()[\],;|/"]*/g;
const NAMED_ADDRESS = /[^@<>()\n;|]*[<(]\S+@\S+[>)]/g;
const PHONE = /\+?\(?\d[\d ()/-]{5,}\d/g;
const AND = / (?:ja|ning|and|und|u\.|и|&|\+) /i;

export type Contacts = Partial<Record<'buyers' | 'buyer_names' | 'phones', string[]>>;

/** Each list for which the table has a column. People put two buyers in a cell, or in two columns. */
export function contactsOf(entry: Entry): Contacts {
  const contacts: Contacts = {};
  const add = (role: keyof Contacts, items: string[] = []): void => {
    contacts[role] = [...new Set([...(contacts[role] ?? []), ...items])];
  };
  const columnsFor = (role: string): Column[] =>
    entry.list.columns.filter((one) => one.role === role);

  for (const column of columnsFor('buyers')) {
    const isMixed = column.labels.length > 0 && !MAIL.test(fold(headerOf(column)));
    add(
      'buyers',
      entry.read(column, (cell) => addressesIn(cell, isMixed)),
    );
    const rest = isMixed ? (entry.cell(column)?.text.replace(ADDRESS, ';') ?? '') : '';
    const [names, phones] = [
      namesIn(rest.replace(PHONE, ';').replace(/[<>()]|\b(?:tel|mob)\b[.:]*/gi, ';')),
      rest.match(PHONE),
    ];
    if (names.length > 0 && !entry.column('buyer_names')) add('buyer_names', names);
    if (phones && !entry.column('phones')) add('phones', phones);
  }
  for (const column of columnsFor('phones')) add('phones', entry.read(column, phonesIn));

  const named = columnsFor('buyer_names');
  const is = (words: RegExp, column?: Column): boolean =>
    Boolean(column && words.test(fold(headerOf(column))));
  for (let at = 0; at < named.length; at += 1) {
    const [one, next] = [named[at] as Column, named[at + 1]];
    const namesUnder = (column?: Column): string =>
      (column && entry.read(column, ({ text }) => text)) ?? '';
    const isPair =
      next &&
      is(FIRST_NAME, one) !== is(FIRST_NAME, next) &&
      !(is(LAST_NAME, one) && is(LAST_NAME, next));
    if (!isPair) {
      add('buyer_names', namesIn(namesUnder(one)));
      continue;
    }
    const parts = is(FIRST_NAME, one) ? [one, next] : [next, one];
    add(
      'buyer_names',
      [
        parts
          .map(namesUnder)
          .join(' ')
          .replace(/[\s|]+/g, ' ')
          .trim(),
      ].filter(Boolean),
    );
    at += 1;
  }
  return contacts;
}

/** Under "E-mail", any other word may be a part of an address, or say that it no longer holds. */
function addressesIn(cell: Cell, isMixed: boolean): string[] {
  const found = cell.text.match(ADDRESS) ?? [];
  const rest = cell.text
    .replace(NAMED_ADDRESS, ' ')
    .replaceAll('\n', ' ')
    .replace(ADDRESS, ' ')
    .split(AND)
    .join(' ');
  const isLinked = found.length === 0 && cell.link?.startsWith('mailto:');
  if (!isMixed && !isLinked && /[\p{L}\d]/u.test(rest))
    throw new Unreadable(cause('not-an-email', { text: quoted(cell.text) }));
  const cells = isLinked ? [cell] : found.map((text) => ({ text: text.replace(/^'|[.']$/g, '') }));
  return cells.map((one) => shownEmail(normalEmail(email(one))));
}

/** `Mari ja Jaan Tamm` and `Tamm, Mari` stay whole. */
function namesIn(text: string): string[] {
  const parted = (whole: string, by: RegExp): string[] => {
    const parts = whole.split(by).map((part) => part.trim());
    return parts.every((part) => part.includes(' ')) ? parts : [whole];
  };
  return text
    .split(/[\n;|]| \/ /)
    .map((part) =>
      part.replace(/^[\s,/:&+-]+|[\s,/:&+-]+$/g, '').replace(/^(?:ja|and|und|и)(?: |$)/, ''),
    )
    .flatMap((part) => parted(part, AND))
    .flatMap((part) => parted(part, /[,/]/))
    .filter((part) => /\p{L}/u.test(part));
}

/** `030/123456` is one number. */
function phonesIn(cell: Cell, context: CellContext): string[] {
  const isWhole = (part: string): boolean => part.replace(/\D/g, '').length >= 7;
  return cell.text
    .split(/[\n;|]/)
    .flatMap((text) => {
      const parts = text.split(new RegExp(`[,/]|${AND.source}`, 'i'));
      return parts.every(isWhole) ? parts : text;
    })
    .filter((text) => text.trim())
    .map((text) => code({ text: text.trim() }, context));
}
