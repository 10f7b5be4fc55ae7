import type { Company } from '../../domain/catalogue/catalogue';
import type { Database } from '../base/database/open';
import { isOurHost, isSameHost } from '../base/http/public-origin';

/** The workbook is sound, but clashes with what this server already holds. */
export class ImportConflict extends Error {}

export async function storeCompany(
  transaction: Database,
  company: Company,
  publicUrl: string | undefined,
): Promise<number> {
  await refuseTakenOrigins(transaction, company, publicUrl);

  const details = JSON.stringify(company);
  const stored = await transaction
    .selectFrom('companies')
    .select('id')
    .where('code', '=', company.code)
    .executeTakeFirst();
  const { id } = await (
    stored
      ? transaction
          .updateTable('companies')
          .set({ details })
          .where('id', '=', stored.id)
          .returning('id')
      : transaction
          .insertInto('companies')
          .values({ code: company.code, generation: 0, details })
          .returning('id')
  ).executeTakeFirstOrThrow();
  await transaction.deleteFrom('company_origins').where('company_id', '=', id).execute();
  await transaction
    .insertInto('company_origins')
    .values([...new Set(company.origins)].map((origin) => ({ origin, company_id: id })))
    .execute();
  return id;
}

/** By host, since that is all that the hosted page has to tell companies apart by. */
export async function takenOrigins(
  db: Database,
  company: Pick<Company, 'code' | 'origins'>,
  publicUrl: string | undefined,
): Promise<{ origin: string; /** Absent for the server's own. */ owner?: string }[]> {
  const others = await db
    .selectFrom('company_origins')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['origin', 'code'])
    .where('code', '!=', company.code)
    .execute();
  return company.origins.flatMap((origin) => {
    if (publicUrl && isOurHost(origin, publicUrl)) return { origin };
    const owner = others.find((other) => isSameHost(origin, other.origin));
    return owner ? { origin, owner: owner.code } : [];
  });
}

export async function refuseTakenOrigins(
  db: Database,
  company: Company,
  publicUrl: string | undefined,
): Promise<void> {
  const reasons = (await takenOrigins(db, company, publicUrl)).map(({ origin, owner }) =>
    owner === undefined
      ? `The host of ${origin} is this server's own address (PUBLIC_URL).`
      : `The host of ${origin} belongs to the company "${owner}". If this is that company, write "${owner}" as its id.`,
  );
  if (reasons.length > 0) {
    throw new ImportConflict(reasons.map((reason) => `company, origins: ${reason}`).join('\n'));
  }
}
