import type { StartQuery } from '../../contract/start';
import type { Placement } from '../environment';

/**
 * The route's apartment layout or project, or else the embedding page's. A visit that begins with
 * no page or design in its route needs only the first room at first.
 */
export function startQueryOf(
  query: URLSearchParams,
  placement: Placement,
  isAtStart: boolean,
): StartQuery {
  const rooms = isAtStart && !query.has('selections') ? 'first' : undefined;
  const { companyOrigin: url, project, layout, building, apartment } = placement;
  const routeProject = query.get('project') || undefined;
  const routeLayout = query.get('apartment_layout_id') || undefined;
  // An empty id asks for the picker, which is the way out when the page's own apartment is wrong.
  if (query.has('apartment_layout_id'))
    return { url, project: routeProject, layout: routeLayout, rooms };
  return { url, project: routeProject ?? project, layout, building, apartment, rooms };
}
