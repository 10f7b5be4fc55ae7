import { groupBy } from '../../domain/by-code';
import { cause } from '../../workbook/causes/cause';
import type { Identity } from '../../workbook/identity';
import { problemAt, quoted, type Problem } from '../../workbook/problem';
import type { WorkbookResult } from '../../workbook/read-workbook';
import { inReadingOrder } from '../../workbook/sheet-names';
import { type FilesByPath } from '../../workbook/storage/known-files';
import { companyFileIds, type NamedFile } from '../../workbook/write-workbook';
import { type Storage } from '../base/storage';
import type { StoredCatalogue, StoredCompany } from '../catalogue/stored-catalogue';
import { importsOf } from './bases';
import { takenOrigins } from './store-company';
import { loadSources, storedWorkbook } from './stored-workbook';
import type { WorkbookContext } from './workbook-worker';

/** Reads a file as one of this company's workbooks. Claiming to be another's is a problem too. */
export async function readOwnWorkbook(
  context: WorkbookContext,
  company: StoredCompany,
  file: NamedFile,
): Promise<WorkbookResult> {
  const result = await readWithProjectFiles(context, company, file);
  const trespasses = result.identity ? await trespassesOf(context, company, result.identity) : [];
  if (trespasses.length === 0) return result;
  const problems = inReadingOrder([...trespasses, ...(result.ok ? [] : result.problems)]);
  return { ok: false, problems, warnings: result.warnings };
}

/** Only the first reading tells whose files a lone .xlsx may use. */
async function readWithProjectFiles(
  { worker, catalogues, storage }: WorkbookContext,
  company: StoredCompany,
  file: NamedFile,
): Promise<WorkbookResult> {
  const first = await worker.read({ file });
  if (!first.isLoneXlsx) return first;
  const projects = await catalogues.list({ companyId: company.id });
  const stored = projects.find(({ project }) => project.code === first.identity?.project);
  if (first.ok && !stored) return first;
  const lent = {
    file,
    starter: { company, files: await loadSources(storage.files, companyFileIds(company)) },
    current: stored && (await storedWorkbook(storage, stored, stored.project.id)),
  };
  const second = await worker.read(lent);
  const others = projects.filter((project) => project !== stored);
  if (second.ok || others.length === 0) return second;
  return worker.read({ ...lent, others: await filesOf(storage, others) });
}

/** A path that means different files in two projects is left out, since either could be meant. */
async function filesOf({ db, files }: Storage, projects: StoredCatalogue[]): Promise<FilesByPath> {
  const named = [];
  for (const { project } of projects) named.push(...(await importsOf(db, project.id)).paths);
  const clear = [...groupBy(named, ([path]) => path).values()].flatMap((same) =>
    new Set(same.map(([, id]) => id)).size === 1 ? same.slice(0, 1) : [],
  );
  const sources = await loadSources(
    files,
    clear.map(([, id]) => id),
  );
  return new Map(
    clear.flatMap(([path, id]) => (sources.has(id) ? [[path, sources.get(id) as Uint8Array]] : [])),
  );
}

async function trespassesOf(
  { storage, settings }: WorkbookContext,
  { code }: StoredCompany,
  { company, origins }: Identity,
): Promise<Problem[]> {
  const claimed = origins.map(({ value }) => value);
  const taken = await takenOrigins(storage.db, { code, origins: claimed }, settings.publicUrl);
  const problems = origins.flatMap(({ value, place }) => {
    const clash = taken.find(({ origin }) => origin === value);
    // Which company has it is not this admin's to know.
    return clash
      ? problemAt(place, cause(clash.owner ? 'origin-taken' : 'origin-ours', { origin: value }))
      : [];
  });
  if (!company || company.value === code) return problems;
  const codes = { code: quoted(company.value), own: quoted(code) };
  return [problemAt(company.place, cause('other-company', codes)), ...problems];
}
