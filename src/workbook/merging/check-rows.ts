import { cause, type Cause } from '../causes/cause';
import { checkSheets } from '../checks/check-sheets';
import { warnOfRooms } from '../checks/room-warnings';
import { Findings, type Place, type Problem } from '../problem';
import { inReadingOrder, OPTIONAL_SHEETS, SHEET_NAMES, type SheetName } from '../sheet-names';
import { columnsOfField, type Schema } from '../sheets/field';
import { SCHEMAS } from '../sheets/schemas';
import type { Row, Sheets } from '../sheets/sheet';
import { fieldOf } from '../writing/columns';
import { scenesIn, valuesIn } from './as-rows';
import { codesOf, refusalsIn, type Cells, type Rows } from './cells';

/** No file has these rows, so a place names its row by its codes too. Rows count from 1. */
function findingsOf(rows: Rows): Findings {
  const findings = new Findings();
  const values = valuesIn(rows);
  const entries = SHEET_NAMES.map((name) => {
    const all = rows[name] ?? [];
    if (all.length === 0 && name !== 'apartments' && !OPTIONAL_SHEETS.includes(name))
      findings.refuse({ sheet: name }, cause('nothing-yet'));
    const required = Object.entries(SCHEMAS[name] as Schema).filter(([, one]) => !one.whenEmpty);
    const read = all.map((cells, index) => {
      const row = { values: values[name][index] ?? {}, ...placed(name, cells, index) };
      refuseCells(row, cells, required, findings);
      return row;
    });
    return [name, { name, isComplete: true, rows: read }] as const;
  });
  const sheets = Object.fromEntries(entries) as unknown as Sheets;
  checkSheets(sheets, findings);
  if (findings.problems.length === 0) warnOfRooms(sheets, scenesIn([rows]), findings);
  return findings;
}

function placed(sheet: SheetName, cells: Cells, index: number): Omit<Row<unknown>, 'values'> {
  return {
    refused: new Map(),
    place(column: string): Place {
      const setting = codesOf(sheet, cells).filter(Boolean).join('/');
      return { sheet, row: index + 1, column, setting: setting || undefined };
    },
  };
}

/** What the reader would have refused in a file: a cell that makes no sense, or an empty one. */
function refuseCells(
  row: Row<Record<string, unknown>>,
  cells: Cells,
  required: [string, Schema[string]][],
  findings: Findings,
): void {
  function refuse(column: string, text: string, reason: Cause): void {
    findings.refuse(row.place(column), reason);
    row.refused.set(fieldOf(column), text);
  }
  for (const [column, { text, cause: reason }] of refusalsIn(cells)) refuse(column, text, reason);
  for (const [name, field] of required) {
    const isFilled = columnsOfField(name, field).some((column) => cells[column] !== undefined);
    if (isFilled || row.refused.has(name) || (field.waivedBy && cells[field.waivedBy])) continue;
    refuse(name, '', cause(field.waivedBy ? 'no-price-yet' : 'not-filled-in'));
  }
}

/** What an earlier release let through must not stop an edit of something else. */
export function findingsBrought(
  before: Rows,
  after: Rows,
): Pick<Findings, 'problems' | 'warnings'> {
  const findings = findingsOf(after);
  const [problems, warnings] = [
    inReadingOrder(findings.problems),
    inReadingOrder(findings.warnings),
  ];
  if (problems.length === 0 || !before.project?.length) return { problems, warnings };
  const keyOf = ({ sheet, column, setting, cause: { code } }: Problem): string =>
    JSON.stringify([sheet, column, setting, code]);
  const known = new Set(findingsOf(before).problems.map(keyOf));
  return { problems: problems.filter((problem) => !known.has(keyOf(problem))), warnings };
}

export function withoutRowNumbers(problems: Problem[]): Problem[] {
  return problems.map(({ row, ...problem }) => problem);
}
