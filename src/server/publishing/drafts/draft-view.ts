import type { DraftProblem, DraftReply, DraftRow } from '../../../contract/draft-endpoints';
import { EDITED_SHEETS, type EditedSheet } from '../../../domain/catalogue/edits';
import type { Locale } from '../../../domain/language';
import { targetOf } from '../../../workbook/editing/references';
import { columnsIn, sceneCodesIn } from '../../../workbook/editing/type-cells';
import { textOfCell } from '../../../workbook/merging/as-rows';
import { byKey, differingColumns, refusalsIn, type Rows } from '../../../workbook/merging/cells';
import { differencesBetween } from '../../../workbook/merging/differences';
import type { Problem } from '../../../workbook/problem';
import { typeOf } from '../../../workbook/writing/columns';
import { textRow } from '../../../workbook/writing/text-rows';
import type { Caller } from '../../base/http/caller';
import type { ServerContext } from '../../context';
import { pictureAddresses } from '../../pictures/addresses';
import { recipeKey } from '../../pictures/recipes';
import { worded } from '../preview/preview';
import { buyerPagePath } from './buyer-page';
import { picturesIn } from './draft-files';
import { draftProblems } from './draft-problems';
import { catchUp } from './open-draft';
import type { Draft } from './stored-draft';

const MOST_PROBLEMS = 500;

export interface Viewer {
  caller: Caller;
  locale: Locale | undefined;
  serverOrigin: string;
}

/** Leaves out the rows that the editor holds already from `shown`. */
export async function draftView(
  context: ServerContext,
  { caller, locale, serverOrigin }: Viewer,
  draft: Draft,
  shown?: Rows,
): Promise<DraftReply> {
  const { base, rows } = draft;
  const { problems, warnings } = await draftProblems(context, caller.company, draft);
  const listed = (all: Problem[]): DraftProblem[] =>
    worded(all.slice(0, MOST_PROBLEMS), locale).map(({ sheet = '', row, column, message }) => ({
      ...{ sheet, column, message },
      row: row && row - 1,
    }));
  // The groups say which columns the room book has.
  const sheets = EDITED_SHEETS.filter(
    (name) =>
      !shown || rows[name] !== shown[name] || (name === 'roombook' && rows.groups !== shown.groups),
  );
  const differences = differencesBetween(base, rows).filter(({ table }) => table !== 'scenes');
  return {
    id: draft.id,
    counter: draft.counter,
    project_id: draft.project_id,
    sheets: Object.fromEntries(
      sheets.map((name) => [name, sheetView(name, draft, shown ?? {}, serverOrigin)]),
    ),
    scenes: sceneCodesIn(rows),
    problems: listed(problems),
    problem_count: problems.length,
    warnings: listed(warnings),
    change_count: differences.reduce(
      (sum, { added, changed, removed, reordered }) =>
        sum + added.length + changed.length + removed.length + Number(reordered),
      0,
    ),
    can_undo: draft.undo.length > 0,
    is_behind: catchUp(draft, caller) === undefined,
    buyer_url: serverOrigin + buyerPagePath(draft, locale),
  };
}

function sheetView(
  sheet: EditedSheet,
  { base, rows }: Draft,
  shown: Rows,
  serverOrigin: string,
): DraftReply['sheets'][EditedSheet] {
  const names = columnsIn(sheet, rows);
  const isColumn = (name: string): boolean => names.includes(name);
  const published = byKey(sheet, base[sheet]);
  const { baked } = pictureAddresses(serverOrigin);
  const changed = [...byKey(sheet, rows[sheet])].flatMap(([key, row], index): DraftRow | [] => {
    if (row === shown[sheet]?.[index]) return [];
    const old = published.get(key);
    const texts = Object.entries(textRow(row) as DraftRow['cells']);
    const refused = refusalsIn(row).map(([column, { text }]) => [column, text] as const);
    const pictures = picturesIn(sheet, row).map(
      ([column, recipes]) => [column, recipes.map((one) => baked(recipeKey(one)).phone)] as const,
    );
    const columns = old ? differingColumns(old, row).filter(isColumn) : [];
    return {
      index,
      cells: Object.fromEntries(texts.filter(([column]) => isColumn(column))),
      ...(refused.length > 0 && { refused: Object.fromEntries(refused) }),
      ...(pictures.length > 0 && { pictures: Object.fromEntries(pictures) }),
      ...(columns.length > 0 && { changed: columns }),
      ...(!old && { is_new: true }),
    };
  });
  return {
    columns: names.map((name) => ({
      name,
      type: typeOf(name, sheet),
      fallback: textOfCell(sheet, name) ?? undefined,
      target: targetOf(sheet, name),
    })),
    length: rows[sheet]?.length ?? 0,
    rows: changed,
  };
}
