import { readRouteText } from '../../domain/route-text';
import { ApiError } from '../base/http/api-error';
import { spellingsOf } from '../base/http/public-origin';
import { findCompany, type CompanySite } from '../catalogue/find-company';
import type { ServerContext } from '../context';

const MAX_PAGE_LENGTH = 1_000;

export interface SplitLink {
  /** What comes before the route: a hosted page's origin, or a site's page with its `#`. */
  base: string;
  /** The route's path, decoded. */
  segments: string[];
  query: URLSearchParams;
  /** On our own host, a link may name its company by the project alone. */
  site?: CompanySite;
  /** What `company` must say for our own host to show the same site. */
  companyName?: string;
}

/** Parts a link into page and route. It refuses any origin but a company's or ours. */
export async function splitLink(context: ServerContext, link: string): Promise<SplitLink> {
  if (!/^https?:\/\//i.test(link) || !URL.canParse(link)) throw new ApiError('invalid-link');
  const { origin, pathname, search, hash } = new URL(link);

  if (spellingsOf(context.linkOrigin()).includes(origin)) {
    const route = splitRoute(pathname + search + hash);
    const name = route.query.get('company');
    if (!name) return { ...route, base: origin };
    const site = await requireSite(context, name);
    return { ...route, base: origin, site, companyName: site.origin };
  }

  const site = await requireSite(context, origin);
  if (!hash.startsWith('#/'))
    return { ...splitRoute(pathname + search + hash), base: origin, site };
  const base = `${origin}${pathname}${withoutPersonalParameters(search)}#`;
  if (base.length > MAX_PAGE_LENGTH) throw new ApiError('invalid-link');
  return { ...splitRoute(hash.slice(1)), base, site };
}

async function requireSite({ db }: ServerContext, name: string): Promise<CompanySite> {
  const site = await findCompany(db, name);
  if (!site) throw new ApiError('invalid-link');
  return site;
}

function splitRoute(route: string): Pick<SplitLink, 'segments' | 'query'> {
  const { path, query } = readRouteText(route);
  // PostgreSQL cannot even compare a text with a NUL in it.
  if (query.toString().includes('%00')) throw new ApiError('invalid-link');
  try {
    return { segments: path.split('/').slice(1).map(decodeURIComponent), query };
  } catch {
    throw new ApiError('invalid-link');
  }
}

const PERSONAL =
  /^(utm_\w+|\w*(clid|token|mail|user|session|sessid|password|secret)\w*|auth|uid|sid|name)=/i;

/** A page's own query, with its `?`, less what tracks or identifies the one who is sharing. */
function withoutPersonalParameters(search: string): string {
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !PERSONAL.test(pair));
  return kept.length > 0 ? `?${kept.join('&')}` : '';
}
