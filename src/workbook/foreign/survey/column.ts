import type { Cause } from '../../causes/cause';
import type { Cell, GridRow } from '../../grids/grid';
import type { Header } from './find-headers';

/** One of the file's columns, and which of ours it is. */
export interface Column {
  index: number;
  /** Its header, made unique. A mapping goes by this. */
  name: string;
  /** The header's cells, from the top. */
  labels: string[];
  /** Some of the filled ones. */
  cells: Cell[];
  /** Ours. Empty if it is left out. */
  role: string;
  rank: number;
  /** Its header or a person has said what it is, be that nothing of use. */
  isKnown: boolean;
  /** Its texts may be in another language than `role` says, so they replace none. */
  isUnsure?: boolean;
}

/** The rank of what a person has said, which no guess has. */
export const CHOSEN = 9;

/** The rows that have one header. A header that is repeated goes on with its list. */
export interface List {
  header: Header;
  body: GridRow[];
  columns: Column[];
  /** What keeps it from being read until a person has said more. */
  doubts: Cause[];
}

export function columnFor({ columns }: Pick<List, 'columns'>, role: string): Column | undefined {
  return columns.find((column) => column.role === role);
}

export function headerOf({ labels }: Column): string {
  return labels.join(' ');
}
