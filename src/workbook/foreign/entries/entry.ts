import { once } from '../../../domain/by-code';
import { cause, type Cause } from '../../causes/cause';
import type { Cell } from '../../grids/grid';
import { asCell } from '../../merging/as-rows';
import { codesOf, isSameCell, type Cells } from '../../merging/cells';
import { quoted, type Findings, type Place } from '../../problem';
import type { SheetName } from '../../sheet-names';
import { decimalMarksOf, type DecimalMarks } from '../../sheets/decimal-marks';
import { requireSound } from '../../sheets/read-row';
import { refuseStruck } from '../../sheets/table';
import type { CellContext, Parser } from '../../values/parser';
import { inWords } from '../column-words';
import { EMPTY, type Said } from '../said';
import { columnFor, type Column, type List } from '../survey/column';
import type { Line, Survey } from '../survey/survey-sheet';
import { NOTHING } from '../words/rows';

/** A unit after a figure: `27,90 €/m²`, `28,2 м²`. */
const UNIT_AFTER =
  /(?<=[\d€r-]) ?(?:\/| per | pro | je | за ) ?(\p{L}[\p{L}²2. ]*)$|(?<=\d) ?(?:м[²2]?|кв\. ?м|sqm|sq\.? ?m)\.?$/iu;

export function withoutUnit(cell: Cell): Cell {
  return cell.stored ? cell : { ...cell, text: cell.text.replace(UNIT_AFTER, '') };
}

export function unitAfter({ text, stored }: Cell): string | undefined {
  return UNIT_AFTER.exec(
    stored?.type === 'number' ? `0${stored.label?.replace(/^\s+/, '')}` : text,
  )?.[1];
}

const marksOf = once((list: List): Partial<Record<SheetName, DecimalMarks>> => {
  const rows = list.body.map(({ cells }) => ({
    cells: new Map(
      list.columns.flatMap(({ role, index }) => {
        const cell = cells[index];
        return role && cell ? [[role, withoutUnit(cell)] as const] : [];
      }),
    ),
  }));
  return {
    materials: decimalMarksOf({ sheet: 'materials', rows }, undefined),
    roombook: decimalMarksOf({ sheet: 'roombook', rows }, undefined),
  };
});

/** One row of a foreign table, read by our columns. What cannot be read is refused at its place. */
export class Entry {
  readonly list: List;
  readonly line: Line;
  readonly survey: Survey;
  private readonly table: SheetName;
  private readonly findings: Findings;

  constructor(table: SheetName, survey: Survey, line: Line, findings: Findings) {
    [this.table, this.survey, this.line, this.list] = [table, survey, line, line.list];
    this.findings = findings;
  }

  column(role: string | Column): Column | undefined {
    return typeof role === 'string' ? columnFor(this.list, role) : role;
  }

  /** A dash is as good as empty. */
  cell(role: string | Column): Cell | undefined {
    const cell = this.line.row.cells[this.column(role)?.index ?? -1];
    return cell && NOTHING.test(cell.text) ? undefined : cell;
  }

  place(role: string | Column = ''): Place {
    const column = role === '' ? undefined : this.column(role)?.name;
    return { sheet: this.survey.name, row: this.line.row.number, column };
  }

  refuse(role: string | Column, reason: Cause): undefined {
    this.findings.refuse(this.place(role), reason);
    return undefined;
  }

  warn(role: string | Column, reason: Cause): void {
    this.findings.warn(this.place(role), reason);
  }

  /** Nothing if the cell is empty, or has been refused. */
  read<Value>(
    role: string | Column,
    parse: Parser<Value>,
    cell = this.cell(role),
  ): Value | undefined {
    if (!cell) return undefined;
    const context: CellContext = {
      decimalMark: () => marksOf(this.list)[this.table]?.(this.column(role)?.role ?? ''),
      warn: (warning) => this.warn(role, warning),
    };
    try {
      requireSound(cell);
      return parse(cell, context);
    } catch (error) {
      this.findings.refuseUnreadable(this.place(role), error);
      return undefined;
    }
  }

  refuseIfStruck(): boolean {
    const { number, cells: all } = this.line.row;
    const cells = this.list.columns.flatMap(({ role, name, index }) =>
      role && all[index] ? [[name, all[index]] as const] : [],
    );
    return refuseStruck(this.survey.name, { number, cells: new Map(cells) }, this.findings);
  }
}

/** Gathers what the rows say. Two that have one key must agree. */
export class Statements {
  private readonly tables = new Map<SheetName, Map<string, { cells: Cells; entry: Entry }>>();

  /** An undefined value says that the cell is empty. */
  add(table: SheetName, values: Record<string, unknown>, entry: Entry, firstWins?: RegExp): Cells {
    const cells: Cells = Object.fromEntries(
      Object.entries(values).map(([column, value]) => [
        column,
        asCell(table, column, value) ?? EMPTY,
      ]),
    );
    const rows = this.tables.get(table) ?? new Map<string, { cells: Cells; entry: Entry }>();
    this.tables.set(table, rows);
    const codes = codesOf(table, cells);
    const first = rows.get(JSON.stringify(codes));
    if (!first) {
      rows.set(JSON.stringify(codes), { cells, entry });
      return cells;
    }
    const column = Object.keys(cells).find(
      (one) =>
        one in first.cells && !firstWins?.test(one) && !isSameCell(cells[one], first.cells[one]),
    );
    if (column) {
      const { sheet = '', row } = first.entry.place();
      const key = quoted(codes.filter(Boolean).join('/'));
      entry.refuse(
        column,
        cause('said-twice', { key, row, sheet: quoted(sheet), column: inWords(column) }),
      );
    }
    return Object.assign(first.cells, { ...cells, ...first.cells });
  }

  said(): Said {
    return Object.fromEntries(
      [...this.tables].map(([table, rows]) => [
        table,
        [...rows.values()].map(({ cells }) => cells),
      ]),
    );
  }
}
