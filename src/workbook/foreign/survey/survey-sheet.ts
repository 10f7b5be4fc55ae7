import type { FilledTable, LineKind, Mapping } from '../../../domain/catalogue/tables';
import { isOwn, type Grid, type GridRow } from '../../grids/grid';
import type { Project } from '../project';
import { recall, type Memory } from '../remembered';
import { fold } from '../words/fold';
import { TOTAL } from '../words/rows';
import { CHOSEN, type Column, type List } from './column';
import { findHeaders, namesOf, type Header } from './find-headers';
import { guessColumns } from './guess-columns';
import { kindOf } from './line-kinds';
import { settleColumns } from './settle-columns';
import { ownCells } from './shapes';

const CELLS_TO_SAMPLE = 200;

export interface Line {
  row: GridRow;
  list: List;
  kind: LineKind;
}

/** How a sheet is built, before any of its values is read. */
export interface Survey {
  name: string;
  grid: Grid;
  /** The rows above its first header. */
  titles: GridRow[];
  lists: [List, ...List[]];
  /** All rows below that header. */
  lines: Line[];
  /** What was said of a file with such headers before. */
  memory?: Memory;
  /** Those that its rows turn out to be in, once they are read. */
  buildings: Set<string>;
}

export interface Surveying {
  table: FilledTable;
  project: Project;
  mapping: Mapping;
  memories: Memory[];
}

export function surveySheet(name: string, grid: Grid, surveying: Surveying): Survey {
  const { table, project } = surveying;
  const headers = headersOf(name, grid, surveying);
  const [first] = headers as [Header];
  const lists = new Map<string, List>();
  const listOf = (header: Header): List => {
    const key = JSON.stringify(header.labels);
    return (
      lists.get(key) ??
      (lists.set(key, { header, body: [], columns: [], doubts: [] }).get(key) as List)
    );
  };
  const heads = new Map(
    headers.flatMap((header) => header.rows.map((row) => [row, listOf(header)] as const)),
  );
  const below = grid.rows.filter(({ number }) => number > (first.rows.at(-1)?.number ?? 0));
  let list = listOf(first);
  const placed = below.map((row) => {
    list = heads.get(row) ?? list;
    if (!heads.has(row)) list.body.push(row);
    return { row, list };
  });

  const memories = [...lists.values()].map((one) => nameColumns(one, surveying));
  return {
    ...{ name, grid, memory: memories[0], buildings: new Set<string>() },
    titles: grid.rows.filter(({ number }) => number < (first.rows[0]?.number ?? 0)),
    lists: [...lists.values()] as Survey['lists'],
    lines: placed.map((line) => ({
      ...line,
      kind: heads.has(line.row) ? 'header' : kindOf(table, line.row, line.list, project),
    })),
  };
}

function headersOf(
  sheet: string,
  { rows }: Grid,
  { table, mapping, memories }: Surveying,
): Header[] {
  const chosen = Object.entries(mapping.header_rows ?? {}).find(([name]) => name === sheet)?.[1];
  if (chosen !== undefined) return findHeaders(table, rows, ({ main }) => main?.number === chosen);
  const guessed = findHeaders(table, rows);
  const isRemembered = (header: Header): boolean =>
    recall(memories, namesOf(header, header.labels.length)) !== undefined;
  if (memories.length === 0 || guessed.some(isRemembered)) return guessed;
  const remembered = findHeaders(table, rows, isRemembered);
  return remembered[0]?.main ? remembered : guessed;
}

function nameColumns(
  list: List,
  { table, project, mapping, memories }: Surveying,
): Memory | undefined {
  const { header, body } = list;
  const data = body.filter((row) => {
    const cells = ownCells(row);
    return cells.length > 1 && !cells.slice(0, 2).some(({ text }) => TOTAL.test(fold(text)));
  });
  const width = data.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    header.labels.length,
  );
  const names = namesOf(header, width);
  const blank = (): Column[] =>
    names.map((name, index) => ({
      ...{ index, name, labels: header.labels[index] ?? [], role: '', rank: 1, isKnown: false },
      cells: data
        .map(({ cells }) => cells[index])
        .filter(isOwn)
        .slice(0, CELLS_TO_SAMPLE),
    }));
  const choose = (columns: Column[], roles: Mapping['columns'], rank: number): void => {
    for (const [name, role] of Object.entries(roles ?? {})) {
      const column = columns.find((one) => one.name === name);
      if (column) Object.assign(column, { role, rank, isKnown: true, isUnsure: false });
    }
  };

  list.columns = blank();
  choose(list.columns, mapping.columns, CHOSEN + 1);
  guessColumns(table, list.columns, project);
  const memory = recall(memories, names.slice(0, header.labels.length));
  // A new column may be next year's price, so what was chosen among the old ones is asked again.
  const contested = list.columns
    .filter(({ name }) => !memory?.headers.includes(name))
    .map(({ role }) => role);
  const remembered = Object.entries(memory?.mapping.columns ?? {}).filter(
    ([name, role]) =>
      !Object.hasOwn(mapping.columns ?? {}, name) && !(role && contested.includes(role)),
  );
  choose(list.columns, Object.fromEntries(remembered), CHOSEN);
  list.doubts = settleColumns(table, list.columns, project);
  return memory;
}
