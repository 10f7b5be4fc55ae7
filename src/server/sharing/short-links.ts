import type { Database } from '../base/database/open';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { HOUR, now } from '../base/instants';
import type { ServerContext } from '../context';
import { readDesignLink, type DesignLink } from './design-link';
import { previewOf } from './preview';

/** About 62 bits. Letters and digits only, which no mail or chat program trims. */
const CODE_LENGTH = 12;
const CODE = new RegExp(`^[0-9a-z]{${CODE_LENGTH}}(?![0-9a-z])`);
const MAX_MAILED_LENGTH = 2_000;
/** docs/reference/limits.md states it. */
const LINKS_BY_CLIENT = { max: 120, windowMs: HOUR };

export function shortAddresses(origin: string, code: string): { page: string; picture: string } {
  return { page: `${origin}/s/${code}`, picture: `${origin}/s/${code}/room.jpg` };
}

export function answerShortLink(answer: Answer, context: ServerContext): void {
  answer('shortLink', async ({ body, client, serverOrigin, admit }) => {
    const link = await readDesignLink(context, body.url);
    const { company } = link.place.catalogue;
    admit(company);
    await context.limiter.enforce({ key: ['short links', client], ...LINKS_BY_CLIENT });

    const code = await storeShortLink(context.db, company.id, link.url);
    const { title, layers } = previewOf(link);
    const { page, picture } = shortAddresses(serverOrigin, code);
    return { data: { url: page, title, image: layers.length > 0 ? picture : null } };
  });
}

/** Mail programs cut long links, such as those of a design with many pins. */
export async function mailableLink(
  db: Database,
  origin: string,
  companyId: number,
  url: string,
): Promise<string> {
  if (url.length <= MAX_MAILED_LENGTH) return url;
  return shortAddresses(origin, await storeShortLink(db, companyId, url)).page;
}

/** Gives its code, which is the same for the same link. */
async function storeShortLink(db: Database, company_id: number, url: string): Promise<string> {
  const code = codeFor(url);
  await db
    .insertInto('short_links')
    .values({ code, company_id, url, created_at: now() })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .execute();
  return code;
}

/**
 * Reads the stored link anew, so that it never leads to an origin that the company has given up.
 * The code may have taken the end of a sentence along.
 */
export async function findShortLink(
  context: ServerContext,
  text: string,
): Promise<(DesignLink & { code: string }) | undefined> {
  const [code = ''] = CODE.exec(text) ?? [];
  const row = await context.db
    .selectFrom('short_links')
    .select('url')
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) return undefined;
  try {
    // The link stays as it was shared, so the designer can say which choices are gone by now.
    return { ...(await readDesignLink(context, row.url)), url: row.url, code };
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

function codeFor(url: string): string {
  return BigInt(`0x${hashOf(url)}`)
    .toString(36)
    .slice(-CODE_LENGTH);
}
