import { sendableAddress } from '../../domain/route-text';
import type { Environment } from '../environment';
import type { State } from '../state';

/** A whole address for a route: on the embedding page if we have its hash, or else hosted. */
export function linkTo(route: string, state: State, environment: Environment): string {
  return environment.address.linkTo(route) ?? hostedLink(route, state, environment);
}

export function hostedLink(
  route: string,
  { locale, company }: State,
  environment: Environment,
): string {
  // The hosted page offers German only if it knows that the link came from a German host.
  const needsCompany = locale === 'de' || !/[?&]project=\d/.test(route);
  if (!company || !needsCompany || /[?&]company=/.test(route))
    return sendableAddress(environment.serverOrigin + route);
  const [path, query] = route.split('?');
  const parts = [`company=${encodeURIComponent(company.origin)}`, query];
  return sendableAddress(`${environment.serverOrigin}${path}?${parts.filter(Boolean).join('&')}`);
}
