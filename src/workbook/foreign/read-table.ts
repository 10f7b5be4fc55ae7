import type { FileId } from '../../domain/catalogue/catalogue';
import type { FilledTable, Mapping } from '../../domain/catalogue/tables';
import { cause } from '../causes/cause';
import { withCells, type Rows } from '../merging/cells';
import { Findings, type Problem } from '../problem';
import { withoutRepeats } from '../repeats';
import { isMeasure } from '../sheets/schemas';
import type { NamedFile } from '../write-workbook';
import { checkLists, remarksIn } from './check-lists';
import { chooseSheets, type Sheet } from './choose-sheets';
import { readApartments } from './entries/apartments';
import { Statements } from './entries/entry';
import { readMaterials } from './entries/materials';
import type { Reading } from './entries/reading';
import { readRoomBook } from './entries/room-book';
import { openFile } from './open-file';
import { projectOf, type Project } from './project';
import type { Memory } from './remembered';
import { fromFile, type Said } from './said';
import { sheetView, type SheetView } from './sheet-view';
import { CHOSEN, type List } from './survey/column';
import { textOf } from './survey/line-kinds';
import { loadSwatches } from './swatches';
import { vatBasisOf, type VatBasis } from './vat';

/** A sheet of no more rows than this may be the notes to the others. */
const MOST_NOTES = 30;

export interface TableTask {
  table: FilledTable;
  file: NamedFile;
  /** The project, or a draft of it. */
  rows: Rows;
  mapping: Mapping;
  memories: Memory[];
  /** Where a person watches: what is referred to is made, and VAT is asked about. */
  isInOffice: boolean;
  /** The names of the only sheets to read. */
  only?: string[];
  /** Pictures are not needed to show how a file is understood. */
  skipsPictures?: boolean;
}

export interface TableResult {
  sheets: SheetView[];
  problems: Problem[];
  warnings: Problem[];
  /** One for each way in which the file's prices are given. */
  vat: VatBasis[];
  /** Of the project afterwards. One that has no prices yet follows the table. */
  pricesWithVat: boolean;
  offers: boolean;
  needsBuilding: boolean;
  /** To be kept once the table is taken. It has an id if it replaces one. */
  memory?: Memory;
  said: Said;
  pictureCount: number;
  files: Map<FileId, Uint8Array>;
}

/** Reads somebody else's spreadsheet as cells of ours. With any problem, none of it may be used. */
export async function readTable(task: TableTask): Promise<TableResult> {
  const findings = new Findings();
  const result: TableResult = {
    ...{
      sheets: [],
      problems: [],
      warnings: [],
      vat: [],
      said: {},
      pictureCount: 0,
      files: new Map(),
    },
    ...{
      offers: false,
      needsBuilding: false,
      pricesWithVat: task.rows.project?.[0]?.prices_with_vat === true,
    },
  };
  try {
    await read(task, result, findings);
  } catch (error) {
    findings.refuseUnreadable({}, error);
  }
  const inOrder = (all: Problem[]): Problem[] => {
    const at = ({ sheet }: Problem): number =>
      result.sheets.findIndex(({ name }) => name === sheet);
    return withoutRepeats(all.toSorted((a, b) => at(a) - at(b) || (a.row ?? 0) - (b.row ?? 0)));
  };
  const needsBuilding = findings.problems.some(({ cause: { code } }) => code === 'no-building');
  return {
    ...result,
    needsBuilding,
    problems: inOrder(findings.problems),
    warnings: inOrder(findings.warnings),
  };
}

async function read(task: TableTask, result: TableResult, findings: Findings): Promise<void> {
  const { table, file, rows, memories, isInOffice } = task;
  const project = projectOf(rows);
  const { tabs, parts } = await openFile(table, file);
  const sheets = await chooseSheets(
    tabs,
    { table, project, memories, mapping: task.mapping },
    task.only,
    findings,
  );
  const surveys = sheets.filter(({ isTaken }) => isTaken).map(({ survey }) => survey);
  const remembered = surveys[0]?.memory;
  const offers = task.mapping.offers ?? remembered?.mapping.offers ?? !rows.groups?.length;
  const mapping = { ...task.mapping, offers: isInOffice && table === 'materials' && offers };
  if (!isInOffice)
    leaveOutUnused(
      table,
      surveys.flatMap(({ lists }) => lists),
      project,
      findings,
    );
  for (const survey of surveys) checkLists(table, survey, findings);

  const statements = new Statements();
  const reading: Reading = {
    surveys,
    project,
    mapping,
    makesMissing: isInOffice,
    statements,
    findings,
  };
  const isUnderstood = findings.problems.length === 0;
  const bases =
    table === 'materials' ? settleVat(task, sheets, reading, result) : new Map<List, undefined>();
  // Until the columns are known, every row would only repeat that.
  if (isUnderstood) {
    if (table === 'apartments') readApartments(reading);
    if (table === 'roombook') readRoomBook(reading);
    const pictures = table === 'materials' ? readMaterials(reading, bases) : [];
    result.pictureCount = new Set(pictures.map(({ cells }) => cells)).size;
    if (parts && !task.skipsPictures && findings.problems.length === 0)
      result.files = await loadSwatches(pictures, parts);
    if (findings.problems.length === 0 && !statements.said()[table])
      findings.refuse({}, cause('no-table'));
  }
  result.sheets = sheets.map(sheetView);
  result.said = fromFile(statements.said(), file.name);
  result.offers = mapping.offers;
  result.memory = memoryOf(task, sheets, mapping.offers);
}

/** `fill` changes one table, and a measure that no group asks for would be dropped unseen. */
function leaveOutUnused(
  table: FilledTable,
  lists: List[],
  { measures }: Project,
  findings: Findings,
): void {
  for (const column of lists.flatMap(({ columns }) => columns)) {
    const { role, rank, name } = column;
    const isIdle = role && isMeasure(table, role) && !measures.includes(role);
    if (isIdle)
      findings[measures.length > 0 ? 'warn' : 'refuse'](
        { column: name },
        cause('unasked-measure', { measure: role }),
      );
    if (isIdle || role.startsWith('package') || (role === 'additional_price' && rank < CHOSEN))
      column.role = '';
  }
}

function settleVat(
  { mapping, isInOffice }: TableTask,
  sheets: Sheet[],
  { project, findings }: Reading,
  result: TableResult,
): Map<List, VatBasis | undefined> {
  const notes = sheets
    .filter(
      ({ isTaken, tab, survey }) =>
        !isTaken &&
        !tab.isHidden &&
        survey.grid.rows.length <= MOST_NOTES &&
        survey.lists[0].doubts.length > 0,
    )
    .flatMap(({ survey }) => survey.grid.rows.map(textOf));
  const bases = new Map<List, VatBasis | undefined>();
  for (const { survey } of sheets.filter(({ isTaken }) => isTaken)) {
    const answers = { answer: mapping.with_vat, remembered: survey.memory?.mapping.with_vat };
    for (const list of survey.lists)
      bases.set(list, vatBasisOf(list, [...remarksIn(survey), ...notes], answers, project));
  }
  const all = [...bases.values()].filter((basis) => basis !== undefined);
  result.vat = [
    ...new Map(
      all.map((basis) => [
        `${basis.withVat} ${basis.source} ${basis.rate} ${basis.hasRowRates}`,
        basis,
      ]),
    ).values(),
  ];

  const open = result.vat.find(({ source }) => source === 'project');
  const doubt = open?.doubt ?? (open && isInOffice ? cause('vat-unsaid') : undefined);
  if (doubt) findings.refuse({}, doubt);
  if (isInOffice && all[0] && !hasPrices(project)) {
    result.pricesWithVat = all[0].withVat;
    project.settings = withCells(project.settings, {
      prices_with_vat: result.pricesWithVat || null,
    });
  }
  return bases;
}

function hasPrices({ rows, settings }: Project): boolean {
  const things = [
    settings,
    ...(rows.materials ?? []),
    ...(rows.options ?? []),
    ...(rows.groups ?? []),
  ];
  return things.some(
    (row) =>
      row.unit_price ??
      row.install_price ??
      row.additional_price ??
      row.allowance ??
      row.change_fee,
  );
}

function memoryOf(
  { mapping, only }: TableTask,
  sheets: Sheet[],
  hasOffered: boolean,
): Memory | undefined {
  const surveys = sheets.filter(({ isTaken }) => isTaken).map(({ survey }) => survey);
  const [first] = surveys;
  if (!first) return undefined;
  const [{ columns, header }] = first.lists;
  const chosen = surveys
    .flatMap(({ lists }) => lists.flatMap((list) => list.columns))
    .filter(({ rank }) => rank >= CHOSEN);
  const { id, mapping: before } = first.memory ?? {};
  return {
    id,
    headers: columns.slice(0, header.labels.length).map(({ name }) => name),
    mapping: {
      columns: Object.fromEntries(chosen.map(({ name, role }) => [name, role])),
      // `--sheet` is for one run: the next may well be for the other sheet.
      sheets: only ? before?.sheets : { ...before?.sheets, ...mapping.sheets },
      with_vat: mapping.with_vat ?? before?.with_vat,
      // Also if it was only the default, which holds for a project's first list alone.
      offers: hasOffered || (mapping.offers ?? before?.offers),
    },
  };
}
