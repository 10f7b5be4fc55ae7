import { basename } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { FILLED_TABLES, type FilledTable } from '../domain/catalogue/tables';
import { readSettings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { createCatalogues } from '../server/catalogue/catalogues';
import type { StoredCatalogue } from '../server/catalogue/stored-catalogue';
import { lookAtStorage } from '../server/installation/open-storage';
import { earlierFiles } from '../server/publishing/bases';
import { planChange, readPublished } from '../server/publishing/plan';
import { UNDECIDED, type Proposal } from '../server/publishing/proposal';
import { remember, rememberedFor } from '../server/publishing/tables/mappings';
import { layOver } from '../workbook/foreign/lay-over';
import { projectOf, rolesIn } from '../workbook/foreign/project';
import { readTable, type TableResult, type TableTask } from '../workbook/foreign/read-table';
import { LIMITS } from '../workbook/limits';
import { rowsOf } from '../workbook/merging/as-rows';
import { describeProblem, Unreadable, type Problem } from '../workbook/problem';
import { asUnreadable, readDiskFile } from '../workbook/storage/disk-folder';
import { adviceOn, describeKept, describeReading } from './describe-table';
import { columnsMapped } from './fill-mapping';
import { lettingFileWin } from './import-decisions';
import { projectCommand, projectNamed, repeated } from './options';
import { publishPlanned, tellPlanned, type Planned } from './publish-planned';
import { Refusal } from './refusal';
import { withStorage } from './with-storage';

interface Options {
  company: string;
  project: string;
  sheet?: string[];
  map?: string[];
  headerRow?: string;
  building?: string;
  prices?: 'with-vat' | 'without-vat';
  accept?: boolean;
  dryRun?: boolean;
}

export function fillCommand(): Command {
  return projectCommand('fill')
    .description("update one table of a project from somebody else's spreadsheet")
    .addArgument(new Argument('<table>', 'the table to update').choices(FILLED_TABLES))
    .argument('<file>', 'an .xlsx or a CSV file')
    .option('--sheet <name>', 'read only this sheet; repeat it for each', repeated)
    .option(
      '--map <column=header>',
      'say what a column is, such as "unit_price=Hind 2035"',
      repeated,
    )
    .option('--header-row <number>', 'the row that holds the headers, or 0 for none')
    .option('--building <name>', 'the building of the rows that name none')
    .addOption(
      new Option('--prices <kind>', 'for a header that does not say').choices([
        'with-vat',
        'without-vat',
      ]),
    )
    .option('--accept', 'say yes to grave changes, and let the file win conflicts')
    .option('--dry-run', 'say what would change, and change nothing')
    .action(fill);
}

async function fill(table: FilledTable, path: string, options: Options): Promise<void> {
  const settings = readSettings(process.env);
  const bytes = await readDiskFile(path, path, LIMITS.tableBytes).catch((error: unknown) => {
    const reason = asUnreadable(path, error);
    throw reason instanceof Unreadable ? new Refusal(reason.message) : reason;
  });

  async function run(storage: Storage): Promise<void> {
    const { db } = storage;
    const today = await projectNamed(db, options.company, options.project);
    const memories = await rememberedFor(db, today.company.id, table);
    const file = { name: basename(path), bytes };
    const result = await read({ table, file, rows: rowsOf(today), memories }, options);
    const planned = await plan(storage, today, result, options);
    if (options.dryRun) return tellPlanned(storage, planned.plan, options.accept);
    // It waits only for pictures of its own, and leaves any others to the server.
    const { files } = result;
    await publishPlanned(storage, planned, {
      ...{ command: 'fill', files, wait: files.size > 0 },
      ...{ accept: options.accept, publicUrl: settings.publicUrl },
    });
    await remember(db, today.company.id, table, result.memory);
  }
  await (options.dryRun ? lookAtStorage(settings, run) : withStorage(settings, run));
}

/** Prints how the file is understood, and refuses it with all of its problems if it has any. */
async function read(
  given: Pick<TableTask, 'table' | 'file' | 'rows' | 'memories'>,
  { sheet: only, map, headerRow, building, prices }: Options,
): Promise<TableResult> {
  if (headerRow !== undefined && !/^\d+$/.test(headerRow))
    throw new Refusal('--header-row takes the number of a row.');
  const project = projectOf(given.rows);
  const task: TableTask = {
    ...{ ...given, only, isInOffice: false },
    mapping: { building, with_vat: prices && prices === 'with-vat' },
  };
  // These name what only a first look at the file shows.
  const look = async (): Promise<TableResult['sheets']> =>
    (await readTable({ ...task, skipsPictures: true })).sheets;
  if (headerRow)
    task.mapping.header_rows = Object.fromEntries(
      (await look()).map(({ name }) => [name, Number(headerRow)]),
    );
  const sheets = map ? (await look()).filter(({ is_taken }) => is_taken) : [];
  if (map && sheets.length > 0)
    task.mapping.columns = columnsMapped(map, sheets, rolesIn(given.table, project));

  const result = await readTable(task);
  for (const line of describeReading(result, String(project.settings.vat))) console.log(line);
  const inFile = (problem: Problem): string =>
    describeProblem({ ...problem, sheet: problem.sheet ?? given.file.name });
  for (const warning of result.warnings) console.error(`Warning: ${inFile(warning)}`);
  const { problems } = result;
  if (problems.length === 0) return result;
  throw new Refusal(
    [
      `Nothing was changed. The file has ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}:`,
      ...problems.map((problem) => `  ${inFile(problem)}`),
      ...adviceOn(problems, result.sheets.filter(({ is_taken }) => is_taken).length),
    ].join('\n'),
  );
}

async function plan(
  { db }: Storage,
  today: StoredCatalogue,
  { said }: TableResult,
  { accept }: Options,
): Promise<Planned> {
  const rows = rowsOf(today);
  const laid = layOver({ base: rows, rows, said: {} }, said, await earlierFiles(db, today));
  for (const line of describeKept(laid.tally)) console.log(line);
  const proposal: Proposal = {
    ...{ company: today.company.code, project: today.project.code },
    ...{ base: laid.base, sent: laid.rows, source: { kind: 'edit', said } },
  };
  const published = await readPublished(db, proposal.company, createCatalogues(db));
  const first = await planChange(db, published, proposal, UNDECIDED);
  const planned = accept
    ? await lettingFileWin(db, first, UNDECIDED)
    : { plan: first, decisions: UNDECIDED };
  const { problems } = planned.plan;
  if (problems.length === 0) return planned;
  const lines = problems.map((problem) => `  ${describeProblem(problem)}`);
  throw new Refusal(
    ['Nothing was changed. With this file, the project would have problems:', ...lines].join('\n'),
  );
}
