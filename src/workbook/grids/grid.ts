import type { Decimal } from '../../domain/money';
import type { Cause } from '../causes/cause';
import type { SheetName } from '../sheet-names';

export interface Cell {
  /** Never empty. A date is in ISO form, and a number as near as may be to how it is shown. */
  text: string;
  /** The text without what is raised or lowered in it, if anything is. */
  baseline?: string;
  /** All of it is struck through. Otherwise `text` leaves out the parts that are. */
  isStruck?: boolean;
  /** A conditional format can strike it through. The file does not say whether it does. */
  mayBeStruck?: boolean;
  /** What an .xlsx file knows beyond the text. CSV cells are always plain text. */
  stored?:
    | { type: 'number'; value: Decimal; isPercent: boolean; label?: string }
    | { type: 'date' }
    | { type: 'fault'; cause: Cause };
  link?: string;
  /** Set on the cells of a merged range that repeat its first one. */
  mergedFrom?: 'above' | 'left';
}

export interface GridRow {
  /** As the spreadsheet program numbers it. */
  number: number;
  cells: (Cell | undefined)[];
}

/** A picture in a cell of an .xlsx file, or lying over one. */
export interface GridPicture {
  row: number;
  column: number;
  /** Stands where a path would. */
  name: string;
}

/** One sheet before anything is known of its columns. It has no empty rows. */
export interface Grid {
  rows: GridRow[];
  /** Present when the sheet was a CSV file. */
  separator?: string;
  pictures?: GridPicture[];
}

/** A sheet that is there but could not be read has been reported already. */
export type Grids = Map<SheetName, Grid | 'unreadable'>;

/** A sheet or CSV file under whatever name its author gave it. */
export interface Tab {
  name: string;
  sheet?: SheetName;
  isHidden?: boolean;
  /** Throws `Unreadable`. */
  read: () => Promise<Grid>;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|(?![\t-\r])\p{Cc}/gu;

/** Private codes of Symbol and Wingdings, which a browser shows as boxes. */
const WORD_BULLET = /[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]/g;

/** Gives text that looks the same on screen the same characters. Line breaks stay. */
export function tidyText(raw: string): string {
  return raw
    .replace(INVISIBLE, '')
    .replace(WORD_BULLET, '•')
    .normalize('NFC')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

export function textCell(raw: string): Cell | undefined {
  const text = raw && tidyText(raw);
  return text === '' ? undefined : { text };
}

/** `0` gives `A`, and `26` gives `AA`. */
export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

/** Filled in, and not by a merged range that begins elsewhere. */
export function isOwn(cell: Cell | undefined): cell is Cell {
  return cell !== undefined && !cell.mergedFrom;
}
