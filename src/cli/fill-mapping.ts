import type { Mapping } from '../domain/catalogue/tables';
import { cause, explain } from '../workbook/causes/cause';
import type { SheetView } from '../workbook/foreign/sheet-view';
import { fold } from '../workbook/foreign/words/fold';
import { columnLetters } from '../workbook/grids/grid';
import { nearestHint, suggestNearest } from '../workbook/nearest';
import { quoted } from '../workbook/problem';
import { fieldOf } from '../workbook/writing/columns';
import { Refusal } from './refusal';

/** Turns each `COLUMN=HEADER` into a mapping's entry. A header may be given by its letter too. */
export function columnsMapped(
  pairs: string[],
  sheets: SheetView[],
  roles: string[],
): Mapping['columns'] {
  const all = sheets.flatMap(({ columns, width, rows, header_row }) =>
    columns.map(({ header, role }, index) => ({
      ...{ header, role, letter: index < width ? columnLetters(index) : '' },
      parts: rows
        .filter(({ kind, number }) => kind === 'header' && number <= header_row + 2)
        .map(({ cells }) => cells[index] ?? ''),
    })),
  );
  const entries = pairs.flatMap((pair) => {
    const [, role, text] = /^(.*?)=(.*)$/s.exec(pair) ?? [];
    if (role === undefined || text === undefined)
      throw new Refusal(`--map ${pair}: write COLUMN=HEADER.`);
    if (role && !roles.some((one) => one === role || fieldOf(one) === role))
      throw new Refusal(
        `--map ${pair}: there is no column ${quoted(role)}.${suggestNearest(role, roles)}`,
      );
    if (!text) return all.filter((one) => one.role === role).map(({ header }) => [header, '']);

    const found = [
      all.filter(({ header }) => header === text),
      all.filter(({ header }) => fold(header) === fold(text)),
      all.filter(({ parts }) => parts.some((part) => part && fold(part) === fold(text))),
      all.filter(({ letter }) => letter === text.toUpperCase()),
    ].find(({ length }) => length > 0);
    const headers = [...new Set(found?.map(({ header }) => header))];
    if (headers.length === 1) return headers.map((header) => [header, role]);
    const reason = found
      ? cause('rival-columns', { names: headers.map(quoted).join(', '), column: role || 'one' })
      : cause(
          'no-such-header',
          { name: quoted(text) },
          nearestHint(
            text,
            all.map(({ header }) => header),
          ),
        );
    throw new Refusal(`--map ${pair}: ${explain(reason, 'en')}`);
  });
  return Object.fromEntries(entries) as Mapping['columns'];
}
