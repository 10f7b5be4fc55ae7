import type { Company } from '../domain/catalogue/catalogue';
import type { Storage } from '../server/base/storage';
import { lockCatalogues } from '../server/catalogue/generation';
import { loadCatalogue } from '../server/catalogue/load-catalogue';
import { storeSources } from '../server/pictures/queue-pictures';
import { proposeFile } from '../server/publishing/bases';
import { editCatalogue } from '../server/publishing/edit';
import { publish } from '../server/publishing/publish';
import { companyRowsOf } from '../workbook/merging/as-rows';
import type { ReadWorkbook } from '../workbook/read-workbook';
import { storeDemoLogins } from './demo-logins';

const AUTHOR = 'home-designer demo';

/**
 * Fills an empty database. Later starts keep all that was done in the demo, and only tell its
 * company where the site now is. `isNew` says whether this start has filled it.
 */
export async function prepareDemo(
  { db, files }: Storage,
  workbook: ReadWorkbook,
  siteOrigin: string,
  publicUrl: string | undefined,
): Promise<{ projectId: number; isNew: boolean }> {
  await storeSources(files, workbook.files);
  const { projectId, isNew } = await db.transaction().execute(async (transaction) => {
    await lockCatalogues(transaction);
    const first = transaction.selectFrom('projects').select('id').orderBy('id');
    const stored = await first.executeTakeFirst();
    if (stored) return { projectId: stored.id, isNew: false };
    const proposal = await proposeFile(transaction, undefined, workbook, 'demo');
    const request = { proposal, publicUrl, author: AUTHOR, approve: () => undefined };
    const published = await publish(transaction, request);
    await storeDemoLogins(transaction, published.companyId);
    return { projectId: published.projectId, isNew: true };
  });

  const today = await loadCatalogue(db, projectId);
  const base = companyRowsOf(today.company);
  const edit = {
    author: AUTHOR,
    publicUrl,
    base,
    sent: companyRowsOf(onSite(today.company, siteOrigin)),
  };
  await db.transaction().execute((transaction) => editCatalogue(transaction, today, edit));
  return { projectId, isNew };
}

/** The workbook cannot know the site's port. The demo counts as a German host. */
function onSite(company: Company, siteOrigin: string): Company {
  const local = [...new Set([siteOrigin, siteOrigin.replace('127.0.0.1', 'localhost')])];
  const earlier = company.germanOrigins.filter((origin) => origin.startsWith('http://'));
  const withSite = (origins: string[]): string[] => [
    ...new Set([...local, ...origins.filter((origin) => !earlier.includes(origin))]),
  ];
  function moved(url: string | undefined): string | undefined {
    const old = [company.web, ...earlier].find((origin) => url?.startsWith(`${origin}/`));
    return old ? url?.replace(old, siteOrigin) : url;
  }
  return {
    ...company,
    imprintUrl: moved(company.imprintUrl),
    privacyUrl: moved(company.privacyUrl),
    origins: withSite(company.origins),
    germanOrigins: withSite(company.germanOrigins),
  };
}
