import { cause } from '../causes/cause';
import type { Grid, Tab } from '../grids/grid';
import { LIMITS } from '../limits';
import { quoted, Unreadable, type Findings } from '../problem';
import { surveySheet, type Survey, type Surveying } from './survey/survey-sheet';
import { fold } from './words/fold';
import { CANCELLED, NO_HOMES, OUT_OF_DATE } from './words/rows';

export interface Sheet {
  tab: Tab;
  survey: Survey;
  isTaken: boolean;
  fault?: Unreadable;
}

/** Surveys every sheet, and takes those that a person names, or else all that look like the table. */
export async function chooseSheets(
  tabs: Tab[],
  surveying: Surveying,
  only: string[] | undefined,
  findings: Findings,
): Promise<Sheet[]> {
  const { table, mapping } = surveying;
  const sheets: Sheet[] = [];
  for (const tab of tabs) {
    try {
      sheets.push({
        tab,
        survey: surveySheet(tab.name, withinLimits(await tab.read()), surveying),
        isTaken: false,
      });
    } catch (fault) {
      if (!(fault instanceof Unreadable)) throw fault;
      sheets.push({
        tab,
        survey: surveySheet(tab.name, { rows: [] }, surveying),
        isTaken: false,
        fault,
      });
    }
  }

  const isCurrent = ({ tab: { name, isHidden } }: Sheet): boolean =>
    !isHidden &&
    ![OUT_OF_DATE, CANCELLED, ...(table === 'apartments' ? [NO_HOMES] : [])].some((words) =>
      words.test(fold(name)),
    );
  const filled = sheets.filter(
    ({ survey, fault }) => fault ?? survey.lines.some(({ row }) => row.cells.length > 1),
  );
  const fitting = filled.filter(
    ({
      survey: {
        lists: [list],
      },
      fault,
    }) =>
      fault ??
      (list.header.main &&
        !list.doubts.some(({ code }) => code === 'no-key-column' || code === 'nothing-to-take')),
  );
  const likely =
    [fitting.filter(({ tab }) => tab.sheet === table), fitting.filter(isCurrent), fitting].find(
      ({ length }) => length > 0,
    ) ?? filled.toSorted((a, b) => b.survey.lines.length - a.survey.lines.length).slice(0, 1);
  const remembered = sheets.map(({ survey }) => survey.memory?.mapping.sheets).find(Boolean);
  const chosen = new Map(Object.entries({ ...remembered, ...mapping.sheets }));
  const isNamed = (name: string, { tab }: Sheet): boolean => fold(name) === fold(tab.name);
  for (const sheet of sheets)
    sheet.isTaken = only
      ? only.some((name) => isNamed(name, sheet))
      : (chosen.get(sheet.tab.name) ?? likely.includes(sheet));

  const names = tabs.map(({ name }) => quoted(name)).join(', ');
  const missing = only?.filter((name) => !sheets.some((sheet) => isNamed(name, sheet))) ?? [];
  for (const name of missing)
    findings.refuse({}, cause('no-such-sheet', { name: quoted(name), names }));
  for (const { tab, fault, isTaken } of sheets)
    if (fault && isTaken) findings.refuseUnreadable({ sheet: tab.name }, fault);
  if (missing.length === 0 && !sheets.some(({ isTaken }) => isTaken))
    findings.refuse({}, cause('no-table'));
  return sheets;
}

/** Here any cell may be a title or a header, and is searched for words. */
function withinLimits(grid: Grid): Grid {
  const limit = LIMITS.cellCharacters;
  const long = grid.rows.find(({ cells }) =>
    cells.some((cell) => cell && cell.text.length > limit),
  );
  if (long) throw new Unreadable(cause('long-cell', { limit }), { row: long.number });
  return grid;
}
