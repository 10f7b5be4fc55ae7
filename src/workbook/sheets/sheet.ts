import type { Place } from '../problem';
import type { SheetName } from '../sheet-names';
import type { ValuesOf } from './field';
import type { SCHEMAS } from './schemas';

export type Values<Name extends SheetName> = ValuesOf<(typeof SCHEMAS)[Name]> &
  (Name extends 'roombook' ? Measures : unknown);

/** Beside its own columns, a row of the room book has a quantity under each measure's name. */
type Measures = Record<string, string | undefined>;

/** A row as far as it could be read. A sheet of settings is one such row. */
export interface Row<RowValues> {
  values: Partial<RowValues>;
  /** The text of each cell that has been refused, so that later checks can allow for it. */
  refused: Map<string, string>;
  place(column: string): Place;
}

export interface Sheet<RowValues> {
  name: SheetName;
  rows: Row<RowValues>[];
  /** The known columns or settings that its file has. */
  columns?: string[];
  /** False when a reported problem kept rows out, so that nothing follows from their absence. */
  isComplete: boolean;
}

export type Sheets = { [Name in SheetName]: Sheet<Values<Name>> };

/** Every row's values, once no problem has been found. */
export type CheckedRows = { [Name in SheetName]: Values<Name>[] };
