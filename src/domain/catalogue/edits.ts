import type { SheetName } from './sheets';

/** The sheets that the office edits. A studio's layers, symbols and videos come by workbook. */
export const EDITED_SHEETS = [
  ...(['company', 'project', 'materials', 'groups', 'options', 'packages', 'rules'] as const),
  ...(['apartments', 'layouts', 'rooms', 'quantities', 'roombook', 'stages', 'deadlines'] as const),
] satisfies SheetName[];

export type EditedSheet = (typeof EDITED_SHEETS)[number];

export const RAISED_PRICES = ['unit_price', 'install_price', 'cost_price'] as const;

export const USUAL_MEASURES = ['floor_area', 'wall_area', 'perimeter'] as const;

/** By column, as someone typed them. */
export type TypedCells = Record<string, string>;

/** One change to a draft. Rows are counted from 0. */
export type Edit =
  | { kind: 'set'; sheet: EditedSheet; row: number; cells: TypedCells }
  | { kind: 'add'; sheet: EditedSheet; cells: TypedCells }
  | { kind: 'remove'; sheet: EditedSheet; rows: number[] }
  | { kind: 'move'; sheet: EditedSheet; row: number; to: number }
  /** Without a seller, every material. */
  | { kind: 'raise'; seller?: string; percent: string; columns: (typeof RAISED_PRICES)[number][] }
  /** Puts a group into a room, at the quantity that is likely. */
  | { kind: 'place'; layout: string; room: string; group: string }
  | { kind: 'suggest-rooms' };
