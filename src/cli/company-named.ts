import type { Database } from '../server/base/database/open';
import { createCatalogues } from '../server/catalogue/catalogues';
import { findCompany } from '../server/catalogue/find-company';
import type { StoredCatalogue, StoredCompany } from '../server/catalogue/stored-catalogue';
import { Refusal } from './refusal';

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
