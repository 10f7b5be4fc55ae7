import { checkSheets } from '../checks/check-sheets';
import { Findings, type Problem } from '../problem';
import { inReadingOrder, SHEET_NAMES } from '../sheet-names';
import type { Sheets } from '../sheets/sheet';
import { valuesIn } from './as-rows';
import { codesOf, type Rows } from './cells';

/** No file has these rows, so a problem names its row by its codes. */
function problemsOf(rows: Rows): Problem[] {
  const values = valuesIn(rows);
  const sheets = SHEET_NAMES.map((name) => ({
    name,
    isComplete: true,
    rows: values[name].map((row, index) => ({
      values: row,
      refused: new Map<string, string>(),
      place(column: string) {
        const setting = codesOf(name, rows[name]?.[index] ?? {})
          .filter(Boolean)
          .join('/');
        // Where a download would have it, for messages that point to another row.
        return { sheet: name, row: index + 2, column, setting: setting || undefined };
      },
    })),
  }));
  const findings = new Findings();
  checkSheets(Object.fromEntries(sheets.map((sheet) => [sheet.name, sheet])) as Sheets, findings);
  return inReadingOrder(findings.problems).map(({ row, ...problem }) => problem);
}

/** What an earlier release let through must not stop an edit of something else. */
export function problemsBrought(before: Rows, after: Rows): Problem[] {
  const problems = problemsOf(after);
  if (problems.length === 0 || !before.project) return problems;
  const keyOf = ({ sheet, column, setting, cause }: Problem): string =>
    JSON.stringify([sheet, column, setting, cause.code]);
  const known = new Set(problemsOf(before).map(keyOf));
  return problems.filter((problem) => !known.has(keyOf(problem)));
}
