import type {
  DraftColumn,
  DraftProblem,
  DraftReply,
  DraftRow,
} from '../../contract/draft-endpoints';
import { groupBy, once } from '../../domain/by-code';
import type { Edit, EditedSheet } from '../../domain/catalogue/edits';
import { LOCALES, textIn, type Locale, type Text } from '../../domain/language';

export type Row = DraftRow;

export interface Sheet {
  columns: DraftColumn[];
  rows: Row[];
}

/** A draft as the editor holds it. */
export interface Draft extends Omit<DraftReply, 'sheets'> {
  sheets: Record<EditedSheet, Sheet>;
  /** Grows whenever rows may have moved. */
  shifts: number;
  /** Grows when it is loaded anew, after which even an open form's row may be another. */
  loads: number;
}

/** A reply to an edit holds only the rows that it touched. */
export function withReply(
  held: Draft | undefined,
  { sheets: touched, ...rest }: DraftReply,
): Draft {
  const sheets = { ...held?.sheets } as Draft['sheets'];
  for (const [name, { columns, length, rows: changed }] of Object.entries(touched)) {
    const rows = held?.sheets[name as EditedSheet].rows.slice(0, length) ?? [];
    for (const row of changed) rows[row.index] = row;
    sheets[name as EditedSheet] = { columns, rows };
  }
  return { shifts: 0, loads: 0, ...held, ...rest, sheets };
}

/** Shows what was typed while the server has yet to read it. It too adds rows at the end. */
export function withUnsent(draft: Draft, edits: Edit[]): Draft {
  const sheets = { ...draft.sheets };
  function rowsOf(sheet: EditedSheet): Row[] {
    if (sheets[sheet] === draft.sheets[sheet])
      sheets[sheet] = { ...sheets[sheet], rows: [...sheets[sheet].rows] };
    return sheets[sheet].rows;
  }
  function add(sheet: EditedSheet, cells: Row['cells']): void {
    const rows = rowsOf(sheet);
    rows.push({ index: rows.length, cells, refused: cells, is_new: true });
  }
  for (const edit of edits) {
    if (edit.kind === 'add') add(edit.sheet, edit.cells);
    if (edit.kind === 'place')
      add('quantities', { layout: edit.layout, room: edit.room, group: edit.group });
    const row = edit.kind === 'set' && rowsOf(edit.sheet)[edit.row];
    if (row) rowsOf(edit.sheet)[edit.row] = { ...row, refused: { ...row.refused, ...edit.cells } };
  }
  return { ...draft, sheets };
}

/** Where a row is by now, for work that took a while. Nothing if it cannot be told. */
export function findAgain(then: Draft, now: Draft, sheet: EditedSheet, row: Row): Row | undefined {
  const { rows } = now.sheets[sheet];
  if (now.id !== then.id) return undefined;
  if (now.shifts === then.shifts || sheet === 'company') return rows[row.index];
  const code = CODE_COLUMNS[sheet] ?? '';
  const isSame = ({ cells }: Row): boolean =>
    cells[code] === row.cells[code] && cells.layout === row.cells.layout;
  return row.cells[code] ? rows.find(isSame) : undefined;
}

/** As it was typed if it has not been read, and otherwise in its plainest form. */
export function textOf(row: Row | undefined, column: string): string {
  return row?.refused?.[column] ?? row?.cells[column] ?? '';
}

export function listOf(row: Row | undefined, column: string): string[] {
  return textOf(row, column)
    .split('|')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function namesOf({ cells }: Row, field = 'name'): Text {
  const filled = LOCALES.filter((locale) => cells[`${field}_${locale}`]);
  return Object.fromEntries(filled.map((locale) => [locale, cells[`${field}_${locale}`]]));
}

/** The column that holds the code of a sheet's things. */
export const CODE_COLUMNS: Partial<Record<string, string>> = {
  materials: 'material',
  groups: 'group',
  packages: 'package',
  layouts: 'layout',
  rooms: 'room',
  stages: 'stage',
};

export interface Choice {
  value: string;
  label: string;
}

const labelled = once<Row[], Map<Locale, Map<string, string>>>(() => new Map());

/** A sheet's things by code. A name that two have is told apart by the code. */
export function labelsIn({ sheets }: Draft, sheet: string, locale: Locale): Map<string, string> {
  const { rows } = sheets[sheet as EditedSheet];
  const known = labelled(rows).get(locale);
  if (known) return known;
  const things = rows.flatMap((row) => {
    const code = row.cells[CODE_COLUMNS[sheet] ?? ''];
    return code ? { code, name: textIn(namesOf(row), locale) || code } : [];
  });
  const namesakes = groupBy(things, ({ name }) => name);
  const labels = new Map(
    things.map(({ code, name }) => {
      const isShared = namesakes.get(name)?.some((other) => other.code !== code);
      return [code, isShared && name !== code ? `${name} (${code})` : name];
    }),
  );
  labelled(rows).set(locale, labels);
  return labels;
}

const problemsByRow = once((problems: DraftProblem[]) =>
  groupBy(problems, ({ sheet, row }) => `${sheet} ${row}`),
);

export function problemsIn({ problems }: Draft, sheet: string, row: Row): DraftProblem[] {
  return problemsByRow(problems).get(`${sheet} ${row.index}`) ?? [];
}

/** A problem with `name` concerns each of its languages. */
export function problemAt(
  draft: Draft,
  sheet: string,
  row: Row,
  column: string,
): string | undefined {
  const field = column.replace(/_[a-z]{2}$/, '');
  return problemsIn(draft, sheet, row).find((one) => one.column === column || one.column === field)
    ?.message;
}

/** The languages to ask for a field in: the company's, and any that it has been given in. */
export function languagesOf({ sheets }: Draft, sheet: EditedSheet, field: string): Locale[] {
  const offered = (sheets.company.rows[0]?.cells.locales?.split('|') ?? []) as Locale[];
  const used = LOCALES.filter((locale) =>
    sheets[sheet].rows.some(({ cells }) => cells[`${field}_${locale}`]),
  );
  return [...new Set([...offered, ...used])];
}
