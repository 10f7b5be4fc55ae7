import type { DashboardEntry } from '../../../contract/dashboard';
import type { Standing } from '../../../contract/saved-packages';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import { encodeDesign } from '../../../domain/design/link';
import { quote } from '../../../domain/design/quote';
import { withoutSpecials } from '../../../domain/design/rules';
import { lastAgreement } from '../../../domain/order/revisions';
import type { Placement } from '../../catalogue/placements';
import { priceListOf } from '../../catalogue/price-lists';
import { pdfFooterOf } from '../../catalogue/replies/projects';
import { firstRoomLayerKeys } from '../../catalogue/room-layers';
import { attachmentView } from '../../orders/order-view';
import type { PictureAddresses } from '../../pictures/addresses';
import { titleOf, type FoundPackage } from '../find-package';
import { designOf } from '../package-design';

export function cardOf(
  userId: number,
  found: FoundPackage,
  standing: Standing,
  pictures: PictureAddresses,
): DashboardEntry {
  const { placement, start, saved } = found;
  const record = saved?.order && lastAgreement(saved.order);
  const onCard = packageOnCard(found, pictures);
  return {
    apartment_layout_id: placement.id,
    package_id: saved?.id ?? start.id,
    saved: saved !== undefined,
    confirmed: record !== undefined,
    confirmation_date: record?.confirmedOn ?? null,
    order_id: saved?.order?.id ?? null,
    can_confirm: standing.can_confirm && !onCard.has_on_request,
    standing,
    retired: !placement.layout,
    pdfFooter: pdfFooterOf(placement.catalogue.project),
    apartment_layout: placementView(placement),
    package: { ...onCard, made_by: authorOf(found, userId) },
  };
}

function authorOf({ saved }: FoundPackage, userId: number): DashboardEntry['package']['made_by'] {
  if (!saved?.name) return 'company';
  if (saved.madeBy !== 'owner') return saved.madeBy;
  return saved.userId === userId ? 'user' : 'co-buyer';
}

function packageOnCard(
  found: FoundPackage,
  pictures: PictureAddresses,
): Omit<DashboardEntry['package'], 'made_by'> {
  const { placement, start, saved } = found;
  const sheet = saved?.order?.sheet;
  const live = placement.layout && designOf(found);
  const priceList = live && priceListOf(live.apartmentLayout);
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
    has_special: slots.some(({ special }) => special),
    files: (sheet?.lines ?? []).flatMap(
      ({ special }) =>
        special?.files.map((file) => ({ special_id: special.id, ...attachmentView(file) })) ?? [],
    ),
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
