import type { DashboardEntry, Place } from '../../../contract/dashboard';
import type { QueryOf } from '../../../contract/endpoints';
import { actFor, type Acting } from '../../accounts/acting';
import type { Answer } from '../../base/http/api';
import { mapInTurns } from '../../base/in-turns';
import type { Placement } from '../../catalogue/placements';
import type { CatalogueContext } from '../../context';
import { loadSeenAccepted } from '../../orders/accepted-lines';
import { loadSeenOrders } from '../../orders/seen-orders';
import { loadStandings } from '../../orders/standings';
import { pictureAddresses } from '../../pictures/addresses';
import { clientView } from '../package-view';
import { cardOf } from './card';
import { listPackages } from './list-packages';

const FILTERS = ['project_id', 'building_id', 'apartment_id'] as const;

export function answerDashboard(answer: Answer, context: CatalogueContext): void {
  answer('apartments', async ({ query, caller, serverOrigin }) => ({
    data: await pageOf(await actFor(context, caller), query, serverOrigin),
  }));

  answer('userApartments', async ({ params, query, caller, serverOrigin }) => ({
    data: await pageOf(await actFor(context, caller, params.userId), query, serverOrigin),
  }));

  answer('apartmentPlaces', async ({ query, caller }) => {
    const acting = await actFor(context, caller, query.user_id);
    const places = (await listPackages(acting)).map(({ placement }) => placeOf(placement));
    const byApartment = new Map(places.map((place) => [place.apartment_id, place]));
    return { data: { client: clientView(acting), places: [...byApartment.values()] } };
  });
}

async function pageOf(
  acting: Acting,
  query: QueryOf<'apartments'>,
  serverOrigin: string,
): Promise<Record<string, DashboardEntry[]>> {
  const { page = 1, perPage = 100 } = query;
  const shown = (await listPackages(acting))
    .filter(({ placement }) => {
      const place = placeOf(placement);
      return FILTERS.every((filter) => (query[filter] ?? place[filter]) === place[filter]);
    })
    .slice((page - 1) * perPage, page * perPage);
  const placements = shown.map(({ placement }) => placement);
  const standingIn = await loadStandings(acting, placements);
  const orderIn = await loadSeenOrders(acting, placements);
  const acceptedFor = await loadSeenAccepted(acting, placements);

  const pictures = pictureAddresses(serverOrigin);
  const groups: Record<string, DashboardEntry[]> = {};
  await mapInTurns(shown, (found) => {
    const cards = (groups[`layout-${found.placement.id}`] ??= []);
    const standing = cards[0]?.standing ?? standingIn(found.placement);
    const order = orderIn(found.placement);
    const accepted = acceptedFor(found.placement);
    cards.push(cardOf(acting.user.id, found, { standing, order, accepted }, pictures));
  });
  return groups;
}

function placeOf({ catalogue: { project }, apartment }: Placement): Place {
  return {
    project_id: project.id,
    project: project.name,
    building_id: apartment.buildingId,
    building: apartment.building,
    apartment_id: apartment.id,
    apartment: apartment.number,
  };
}
