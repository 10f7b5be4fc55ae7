import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { LOCALES } from '../domain/language';
import type { Database } from '../server/base/database/open';
import { createCatalogues } from '../server/catalogue/catalogues';
import { findCompany } from '../server/catalogue/find-company';
import type { StoredCatalogue, StoredCompany } from '../server/catalogue/stored-catalogue';
import { Refusal } from './refusal';

export function companyCommand(name: string): Command {
  return new Command(name).requiredOption(
    '--company <company>',
    "the company's id in its workbook",
  );
}

export function projectCommand(name: string): Command {
  return companyCommand(name).requiredOption(
    '--project <project>',
    "the project's id in its workbook",
  );
}

export function languageOption(): Option {
  return new Option('--lang <language>', "by default, the company's first").choices(LOCALES);
}

/** Collects the values of an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export async function companyNamed(db: Database, name: string): Promise<StoredCompany> {
  const site = await findCompany(db, name);
  if (!site) throw new Refusal(`There is no company "${name}". Import its workbook first.`);
  return site.company;
}

export async function projectNamed(
  db: Database,
  companyName: string,
  project: string,
): Promise<StoredCatalogue> {
  const company = await companyNamed(db, companyName);
  const catalogues = createCatalogues(db);
  const [catalogue] = await catalogues.list({ companyId: company.id, project });
  if (catalogue) return catalogue;
  const all = await catalogues.list({ companyId: company.id });
  const codes = all.map((other) => other.project.code).join(', ');
  throw new Refusal(`${company.name} has no project "${project}". It has: ${codes}.`);
}

export function requireAmong(what: string, code: string | undefined, codes: string[]): void {
  if (code === undefined || codes.includes(code)) return;
  const known = [...new Set(codes)].join(', ') || 'none';
  throw new Refusal(`The project has no ${what} "${code}". It has: ${known}.`);
}

export function formatOf(out: string): 'xlsx' | 'csv' {
  const format = extname(out).slice(1).toLowerCase();
  if (format === 'xlsx' || format === 'csv') return format;
  throw new Refusal(`"${out}" must end in .xlsx or .csv.`);
}

export function writeOut(out: string, content: Uint8Array | string): Promise<void> {
  return writeFile(out, content).catch((error: Error) => {
    throw new Refusal(`Cannot write ${out}: ${error.message}`);
  });
}
