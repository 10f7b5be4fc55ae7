import type { CompanyQuery } from '../../contract/company';
import { startDesign } from '../../domain/design/choose';
import { actFor, type Acting } from '../accounts/acting';
import { asId, FIRST_SAVED_ID } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { Admit, Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { companyWithId, namedCompany } from '../catalogue/find-company';
import type { Placement } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import type { StoredCompany } from '../catalogue/stored-catalogue';
import type { ServerContext } from '../context';
import { standingIn } from '../orders/standings';
import { findPackage, startOf, type FoundPackage } from '../packages/find-package';
import { loadHeld } from '../packages/held-packages';
import { designFor } from '../packages/package-design';
import { roomNamesOf } from '../packages/room-names';
import { pictureAddresses } from '../pictures/addresses';
import { packageReplies, selectionsOf } from './packages';
import { tabReply, tabsReply, type Viewer } from './tabs';

type LayoutQuery = CompanyQuery & { apartment_layout_id: number };

export function answerPrivateCalls(answer: Answer, { db, catalogues }: ServerContext): void {
  async function findLayout(query: LayoutQuery, project: string | undefined): Promise<Placement> {
    const found = await catalogues.apartmentLayout({
      companyId: (await namedCompany(db, query))?.company.id,
      project,
      apartmentLayoutId: query.apartment_layout_id,
    });
    return { ...found, layoutName: found.layout.name };
  }

  /** Nothing for a visitor. An account that is not verified yet sees what a visitor does. */
  async function admitUser(
    admit: Admit,
    company: StoredCompany,
    userId?: number | null,
  ): Promise<Acting | undefined> {
    const caller = admit(company);
    if (!caller && typeof userId === 'number') throw new ApiError('unauthenticated');
    const acting = caller && (await actFor({ db, catalogues }, caller, userId));
    return caller?.user.email_verified_at ? acting : undefined;
  }

  async function viewerOf(acting: Acting | undefined, { id }: Placement): Promise<Viewer> {
    return { roomNames: await roomNamesOf(db, id, acting?.user.id), isStaff: !!acting?.byStaff };
  }

  answer('packages', async ({ query, serverOrigin, admit }) => {
    const placement = await findLayout(query, query.project_id);
    const acting = await admitUser(admit, placement.catalogue.company, query.user_id);
    const held = acting ? await loadHeld(acting, placement.id) : [];
    const canConfirm = acting ? (await standingIn(acting, placement)).can_confirm : false;
    return { data: packageReplies(placement, held, canConfirm, pictureAddresses(serverOrigin)) };
  });

  answer('packageSelections', async ({ params: { id }, query, admit }) => {
    const { apartment_layout_id: apartmentLayoutId } = query;
    if (id >= FIRST_SAVED_ID) {
      const acting = await admitUser(admit, await companyOfSaved(db, id), query.user_id);
      const designed = await designFor(acting, await findHeld(acting, id, apartmentLayoutId));
      return { data: selectionsOf(designed) };
    }
    const catalogue = await catalogues.one({ packageId: id });
    const acting = await admitUser(admit, catalogue.company);
    const start = namedPackage(catalogue, String(id));
    if (apartmentLayoutId !== undefined) {
      const found = await catalogues.apartmentLayout({ packageId: id, apartmentLayoutId });
      const placement = { ...found, layoutName: found.layout.name };
      return { data: selectionsOf(await designFor(acting, { placement, start })) };
    }
    return {
      data: catalogue.layouts.flatMap((layout) => {
        const priceList = priceListOf({ catalogue, layout });
        const design = startDesign(priceList, start.code);
        return selectionsOf({ apartmentLayout: { catalogue, layout }, priceList, design });
      }),
    };
  });

  answer('tabs', async ({ params, query, serverOrigin, admit }) => {
    const placement = await findLayout(query, params.project);
    const { catalogue } = placement;
    const acting = await admitUser(admit, catalogue.company, query.customer ?? query.user_id);
    const designed = await designFor(acting, { placement, start: startOf(catalogue) });
    return tabsReply(designed, await viewerOf(acting, placement), pictureAddresses(serverOrigin));
  });

  answer('tab', async ({ params, query, serverOrigin, admit }) => {
    const placement = await findLayout(query, params.project);
    const { catalogue, layout } = placement;
    const acting = await admitUser(admit, catalogue.company, query.user_id);
    const room = layout?.rooms.find(({ id }) => id === params.roomId);
    if (!room) throw new ApiError('content-not-found');
    const id = asId(query.package_id ?? '') ?? 0;
    const found =
      id >= FIRST_SAVED_ID
        ? await findHeld(acting, id, placement.id)
        : { placement, start: namedPackage(catalogue, query.package_id) };
    const viewer = await viewerOf(acting, placement);
    const designed = await designFor(acting, found);
    return { data: tabReply(designed, room, viewer, pictureAddresses(serverOrigin)) };
  });
}

/** A custom design has no package of its own, so it starts from the default. */
function namedPackage(
  catalogue: Placement['catalogue'],
  idOrCode = 'custom',
): FoundPackage['start'] {
  if (idOrCode === 'custom') return startOf(catalogue);
  const found = catalogue.packages.find(
    ({ id, code }) => code === idOrCode || id === asId(idOrCode),
  );
  if (!found) throw new ApiError('content-not-found');
  return found;
}

function findHeld(
  acting: Acting | undefined,
  id: number,
  apartmentLayoutId?: number,
): Promise<FoundPackage> {
  if (!acting) throw new ApiError('package-not-found');
  return findPackage(acting, id, apartmentLayoutId);
}

async function companyOfSaved(db: Database, id: number): Promise<StoredCompany> {
  const row = await db
    .selectFrom('saved_packages')
    .innerJoin('apartment_layouts', 'apartment_layouts.id', 'apartment_layout_id')
    .innerJoin('projects', 'projects.id', 'project_id')
    .select('company_id')
    .where('saved_packages.id', '=', asId(id) ?? 0)
    .executeTakeFirst();
  if (!row) throw new ApiError('package-not-found');
  return companyWithId(db, row.company_id);
}
