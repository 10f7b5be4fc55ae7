import type { HomeDesignerElement } from '../widget/public-api';
import type { Company } from './company';
import { followScreen } from './follow-screen';

/** The element, with its route and the page's real path kept in step. */
export function createDesignerPage(company: Company | null): HomeDesignerElement {
  const designer = document.createElement('home-designer');
  // A design with many pins goes on in the fragment.
  const path = (): string =>
    location.pathname + location.search + location.hash.replace(/^#(?!&).*/, '');
  designer.setAttribute('routing', 'memory');
  designer.setAttribute('api', location.origin);
  if (company) designer.setAttribute('company-origin', company.origin);
  designer.route = path();

  designer.addEventListener('hd-navigate', ({ detail: { address, replace } }) => {
    try {
      history[replace ? 'replaceState' : 'pushState'](null, '', withCompany(address, company));
    } catch {
      // Safari's rate limit. The design goes on, and the next step writes the address.
    }
  });
  addEventListener('popstate', () => {
    void customElements.whenDefined(designer.localName).then(() => designer.returnTo(path()));
  });
  followScreen(designer);
  return designer;
}

/** On a shared host, only the query can tell the company after a reload. */
function withCompany(route: string, company: Company | null): string {
  if (!company || company.origin === location.origin) return route;
  if (/[?&](company=|project=\d+(&|$))/.test(route)) return route;
  return `${route}${route.includes('?') ? '&' : '?'}company=${encodeURIComponent(company.code)}`;
}
