import { isStaff } from '../../domain/account';
import type { Company } from '../../domain/catalogue/catalogue';
import { isLocale, localesOffered, type Locale } from '../../domain/language';
import { readRouteText, sendableAddress, WORK_PARAMETERS } from '../../domain/route-text';
import type { UserRow } from '../base/database/account-tables';
import type { Caller } from '../base/http/caller';
import { spellingsOf } from '../base/http/public-origin';

/** The page that a mailed link or a social return leads to. */
export interface ReturnPage {
  /** What comes before the route: a hosted page's origin, or a site's page with its `#`. */
  base: string;
  /** The route's parameters that hold the design in progress. */
  query: Record<string, string>;
}

const KEPT_PARAMETERS = [...WORK_PARAMETERS, 'wpid', 'generate_quote', 'redirect', 'company'];

/** The page that the buyer is on, if it is the company's or ours, and otherwise our hosted page. */
export function returnPage(company: Company, ourOrigin: string, returnTo = ''): ReturnPage {
  function hosted(base: string, route = ''): ReturnPage {
    const kept = keptParameters(route);
    // A company's token must never land on a page that shows another company.
    const ownSite = company.origins.find((site) => site === kept.company);
    return { base, query: { ...kept, company: ownSite ?? company.code } };
  }
  if (!/^https?:\/\//i.test(returnTo) || !URL.canParse(returnTo)) return hosted(ourOrigin);

  const { origin, pathname, search, hash } = new URL(returnTo);
  if (spellingsOf(ourOrigin).includes(origin)) return hosted(origin, pathname + search + hash);
  if (!company.origins.includes(origin)) return hosted(ourOrigin);

  const hasRouteInHash = hash.startsWith('#/');
  if (!hasRouteInHash && isLocale(pathname.split('/')[1]))
    return hosted(origin, pathname + search + hash);
  return {
    base: `${origin}${pathname}${search}#`,
    query: hasRouteInHash ? keptParameters(hash.slice(1)) : {},
  };
}

/** Staff verify an address where they may change their account. */
export function verificationPage(
  { company, user }: Caller,
  ourOrigin: string,
  returnTo?: string,
): ReturnPage {
  const page = returnPage(company, ourOrigin, returnTo);
  return isStaff([user.role]) && !isOurPage(page, ourOrigin)
    ? hostedPageIn(user.locale, company, ourOrigin)
    : page;
}

/**
 * A reset's token opens an account, and anyone may ask for one. So it lands on our own plain
 * page, never in a site's logs and analytics, and this leads on from there. Staff stay with us.
 */
export function wayBackFromReset(
  user: UserRow,
  askedOn: ReturnPage,
  ourOrigin: string,
): string | undefined {
  const hasDesign = Object.keys(askedOn.query).some((name) => name !== 'company');
  const leadsBack = isOurPage(askedOn, ourOrigin) ? hasDesign : !isStaff([user.role]);
  return leadsBack ? addressOn(askedOn, `/${user.locale}/auth`) : undefined;
}

/** An address alone cannot tell a company's own domain from its site, so both count as the site. */
export function isOurPage({ base }: ReturnPage, ourOrigin: string): boolean {
  return spellingsOf(ourOrigin).includes(base);
}

/** A company's code stands for its first site, and German may be offered on another one only. */
export function hostedPageIn(locale: Locale, company: Company, ourOrigin: string): ReturnPage {
  const site = company.origins.find((origin) => localesOffered(company, origin).includes(locale));
  const isFirst = site === undefined || site === company.origins[0];
  return { base: ourOrigin, query: { company: isFirst ? company.code : site } };
}

export function addressOn(
  page: ReturnPage,
  path: string,
  parameters: Record<string, string> = {},
): string {
  const query = new URLSearchParams({ ...parameters, ...page.query }).toString();
  return sendableAddress(`${page.base}${path}${query && `?${query}`}`);
}

function keptParameters(route: string): Record<string, string> {
  const pairs = [...readRouteText(route).query];
  return Object.fromEntries(pairs.filter(([name]) => KEPT_PARAMETERS.includes(name)));
}
