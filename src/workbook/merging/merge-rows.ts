import { isDeepStrictEqual } from 'node:util';
import { firstOf, groupBy } from '../../domain/by-code';
import {
  byKey,
  codesOf,
  differingColumns,
  isReordered,
  isSameCell,
  tablesIn,
  withCells,
  type Cells,
  type CellValue,
  type Rows,
  type TableName,
} from './cells';
import { DERIVED_COLUMNS } from './as-rows';

/** What the sender sent, or what is published today. */
export type Side = 'sent' | 'today';

/** Something that both have changed since the base, and not alike. */
export type Conflict = { table: TableName } & (
  | { kind: 'cell'; row: Cells; column: string; sent?: CellValue; today?: CellValue }
  /** One has deleted the row, and the other has changed it. */
  | { kind: 'row'; row: Cells; sent?: Cells; today?: Cells }
  /** Both have changed rows that share their codes, which nothing tells apart. */
  | { kind: 'alike'; row: Cells; sent: Cells[]; today: Cells[] }
  | { kind: 'order'; sent: string[]; today: string[] }
);

interface Sides<Thing> extends Record<Side, Thing> {
  base: Thing;
}

type Decide = (conflict: Conflict) => Side;

/** Applies to today's rows what the sender has changed since the base, and nothing else. */
export function mergeRows({ base, sent, today }: Sides<Rows>, decide: Decide): Rows {
  const merged = { ...today };
  for (const table of tablesIn(base, sent)) {
    const keyed = (rows: Rows): Map<string, Cells> => byKey(table, rows[table]);
    const sides = { base: keyed(base), sent: keyed(sent), today: keyed(today) };
    settleAlikeRows(table, sides, decide);
    merged[table] = mergeTable(table, sides, decide);
  }
  return merged;
}

/** Rows that share their codes are one value. The side that loses is made to look unchanged. */
function settleAlikeRows(table: TableName, sides: Sides<Map<string, Cells>>, decide: Decide): void {
  const grouped = (rows: Map<string, Cells>): Map<string, [string, Cells][]> =>
    groupBy([...rows], ([, row]) => JSON.stringify(codesOf(table, row)));
  const [inBase, inSent, inToday] = [
    grouped(sides.base),
    grouped(sides.sent),
    grouped(sides.today),
  ];
  for (const codes of new Set([...inSent.keys(), ...inToday.keys()])) {
    const [base = [], sent = [], today = []] = [
      inBase.get(codes),
      inSent.get(codes),
      inToday.get(codes),
    ];
    if (Math.max(base.length, sent.length, today.length) < 2) continue;
    if (
      isDeepStrictEqual(base, sent) ||
      isDeepStrictEqual(base, today) ||
      isDeepStrictEqual(sent, today)
    )
      continue;
    const rows = { sent: sent.map(([, row]) => row), today: today.map(([, row]) => row) };
    const row = firstOf([...rows.today, ...rows.sent]);
    const loser = decide({ table, kind: 'alike', row, ...rows }) === 'sent' ? today : sent;
    for (const [key] of base) sides.base.delete(key);
    for (const [key, cells] of loser) sides.base.set(key, cells);
  }
}

function mergeTable(table: TableName, sides: Sides<Map<string, Cells>>, decide: Decide): Cells[] {
  return mergeOrder(table, sides, decide).flatMap<Cells>((key) => {
    const [base, sent, today] = [sides.base.get(key), sides.sent.get(key), sides.today.get(key)];
    if (sent && today) return mergeRow(table, { base: base ?? {}, sent, today }, decide);
    const row = (sent ?? today) as Cells;
    if (!base) return row;
    if (differingColumns(base, row).every((column) => column in DERIVED_COLUMNS)) return [];
    return { sent, today }[decide({ table, kind: 'row', row, sent, today })] ?? [];
  });
}

function mergeRow(table: TableName, { base, sent, today }: Sides<Cells>, decide: Decide): Cells {
  const changed = differingColumns(base, sent);
  if (changed.length === 0) return today;
  const taken = changed.filter((column) => {
    if (column in DERIVED_COLUMNS || isSameCell(sent[column], today[column])) return false;
    if (isSameCell(base[column], today[column])) return true;
    if (hasSameItems(base[column], sent[column])) return false;
    const values = { sent: sent[column], today: today[column] };
    return decide({ table, kind: 'cell', row: today, column, ...values }) === 'sent';
  });
  const row = withCells(today, Object.fromEntries(taken.map((column) => [column, sent[column]])));

  for (const [column, sources] of Object.entries(DERIVED_COLUMNS)) {
    const isFromSent = (source: string): boolean => isSameCell(row[source], sent[source]);
    const isFromToday = (source: string): boolean => isSameCell(row[source], today[source]);
    const [main = ''] = sources;
    if (isFromSent(main) && (sources.every(isFromSent) || !isFromToday(main))) {
      row[column] = sent[column];
    }
  }
  return withCells(row, {});
}

/** A list that is merely in another order gives way to a real change. */
function hasSameItems(one: CellValue | undefined, other: CellValue | undefined): boolean {
  return Array.isArray(one) && Array.isArray(other) && isSameCell(one.toSorted(), other.toSorted());
}

/** Every key of either side. One side's order holds, and the other's own rows follow their neighbours. */
function mergeOrder(table: TableName, sides: Sides<Map<string, Cells>>, decide: Decide): string[] {
  const [base, sent, today] = [
    [...sides.base.keys()],
    [...sides.sent.keys()],
    [...sides.today.keys()],
  ];
  const isSentLeading =
    isReordered(base, sent) &&
    isReordered(sent, today) &&
    (!isReordered(base, today) || decide({ table, kind: 'order', sent, today }) === 'sent');
  const [leading, other] = isSentLeading ? [sent, today] : [today, sent];

  const followers = new Map<string | undefined, string[]>(leading.map((key) => [key, []]));
  let last: string | undefined;
  followers.set(last, []);
  for (const key of other) {
    if (followers.has(key)) last = key;
    else followers.get(last)?.push(key);
  }
  return [undefined, ...leading].flatMap((key) => [key ?? [], followers.get(key) ?? []].flat());
}

/** Names a conflict together with its values, so that an answer never outlives them. */
export function conflictText(conflict: Conflict): string {
  const { table, kind, sent, today } = conflict;
  const place = kind === 'order' ? [] : [codesOf(table, conflict.row)];
  return JSON.stringify([table, ...place, kind === 'cell' ? conflict.column : kind, sent, today]);
}
