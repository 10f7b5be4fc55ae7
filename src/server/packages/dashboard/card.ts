import type { DashboardEntry, OrderInBrief } from '../../../contract/dashboard';
import type { Standing } from '../../../contract/saved-packages';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import type { Line } from '../../../domain/design/lines';
import { encodeDesign } from '../../../domain/design/link';
import { SPECIAL_MATERIAL } from '../../../domain/design/design';
import { isOnRequest, quote } from '../../../domain/design/quote';
import { withoutSpecials } from '../../../domain/design/rules';
import { stagesToConfirm } from '../../../domain/order/due-stage';
import type { SheetLine } from '../../../domain/order/order';
import { lastAgreement } from '../../../domain/order/revisions';
import type { Placement } from '../../catalogue/placements';
import { pdfFooterOf } from '../../catalogue/replies/projects';
import { firstRoomLayerKeys } from '../../catalogue/room-layers';
import { attachmentView, revisionViews } from '../../orders/order-view';
import type { StoredOrder } from '../../orders/stored-order';
import type { PictureAddresses } from '../../pictures/addresses';
import { titleOf, type FoundPackage } from '../find-package';
import { designUnder, type PackageDesign } from '../package-design';

export function cardOf(
  userId: number,
  found: FoundPackage,
  { standing, order, accepted }: { standing: Standing; order?: StoredOrder; accepted: SheetLine[] },
  pictures: PictureAddresses,
): DashboardEntry {
  const { placement, start, saved } = found;
  const record = saved?.order && lastAgreement(saved.order);
  const live = placement.layout && designUnder(found, order, accepted);
  const onCard = packageOnCard(found, live, pictures);
  return {
    apartment_layout_id: placement.id,
    package_id: saved?.id ?? start.id,
    saved: saved !== undefined,
    confirmed: record !== undefined,
    confirmation_date: record?.confirmedOn ?? null,
    order_id: saved?.order?.id ?? null,
    can_confirm: standing.can_confirm && !saved?.coBuyer && !!live && hasPrices(live, standing),
    standing,
    order: order ? orderInBrief(order) : null,
    co_buyer: saved?.coBuyer ?? null,
    retired: !placement.layout,
    pdfFooter: pdfFooterOf(placement.catalogue.project),
    apartment_layout: placementView(placement),
    package: { ...onCard, made_by: authorOf(found, userId) },
  };
}

/** A price on request in a later stage does not stop the one that is due. */
function hasPrices({ priceList, design }: PackageDesign, { stages }: Standing): boolean {
  const groups = stagesToConfirm(stages).flatMap((stage) => stage.groups);
  return !design.choices.some((one) => groups.includes(one.group) && isOnRequest(priceList, one));
}

function orderInBrief(order: StoredOrder): OrderInBrief {
  return {
    id: order.id,
    apartment_layout_id: order.apartmentLayoutId,
    layout_name: order.sheet.layout.name,
    total_cents: order.sheet.totalCents,
    revisions: revisionViews(order),
    files: specialFilesIn(order.sheet.lines),
  };
}

function specialFilesIn(lines: Line[]): OrderInBrief['files'] {
  return lines.flatMap(
    ({ special }) =>
      special?.files.map((file) => ({ special_id: special.id, ...attachmentView(file) })) ?? [],
  );
}

function authorOf({ saved }: FoundPackage, userId: number): DashboardEntry['package']['made_by'] {
  if (!saved?.name) return 'company';
  if (saved.madeBy !== 'owner') return saved.madeBy;
  return saved.userId === userId ? 'user' : 'co-buyer';
}

function packageOnCard(
  found: FoundPackage,
  live: PackageDesign | undefined,
  pictures: PictureAddresses,
): Omit<DashboardEntry['package'], 'made_by'> {
  const { placement, start, saved } = found;
  const sheet = saved?.order?.sheet;
  const priceList = live?.priceList;
  const custom = Boolean(saved?.name);
  const layers = sheet
    ? sheet.rooms.find((room) => room.layers.length > 0)?.layers
    : live && firstRoomLayerKeys(live.apartmentLayout, live.design);
  const priced = !sheet && live && priceList ? quote(priceList, live.design) : undefined;
  const slots = sheet?.lines ?? live?.design.choices ?? [];
  return {
    custom,
    name: titleOf(found),
    title: titleOf(found),
    description: custom ? {} : start.description,
    img: pictures.fitted(start.image, 'room')?.phone ?? null,
    layers: (layers ?? []).map(pictures.baked),
    total_cents: sheet?.totalCents ?? priced?.total_cents ?? null,
    vat: Number(sheet?.vat ?? vatOf(placement.catalogue)),
    has_on_request: priced?.lines.some((line) => line.on_request) ?? false,
    has_special: slots.some((slot) => slot.special ?? slot.material === SPECIAL_MATERIAL),
    files: specialFilesIn(sheet?.lines ?? []),
    selections:
      live && priceList ? encodeDesign(priceList, withoutSpecials(priceList, live.design)) : null,
  };
}

function placementView({
  catalogue: { project },
  apartment,
  layoutName,
}: Placement): DashboardEntry['apartment_layout'] {
  return {
    name: layoutName,
    apartment: {
      number: apartment.number,
      apartment_id: apartment.id,
      transaction_status: apartment.status,
      www_detailed_url: apartment.url ?? null,
      building: {
        id: apartment.buildingId,
        building_number: apartment.building,
        project_id: project.id,
        project: { name: project.name, project_url: project.url ?? null },
      },
    },
  };
}
