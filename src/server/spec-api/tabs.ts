import type { PlanView } from '../../contract/start';
import type { TabReply, TabsReply } from '../../contract/tabs';
import { wordsIn } from '../../documents/pdf/wording';
import { vatOf } from '../../domain/catalogue/build-price-list';
import { ROOM_TYPES } from '../../domain/catalogue/catalogue';
import { overlaysInView, shownOverlays } from '../../domain/design/overlays';
import { LOCALES } from '../../domain/language';
import { withAccepted } from '../../domain/order/agreed';
import { planViews } from '../catalogue/replies/apartment-layout';
import { pdfFooterOf } from '../catalogue/replies/projects';
import type { StoredLayout } from '../catalogue/stored-catalogue';
import type { PackageDesign } from '../packages/package-design';
import { inEveryLanguage } from '../packages/package-name';
import type { RoomNames } from '../packages/room-names';
import type { PictureAddresses } from '../pictures/addresses';
import { selectionGroups } from './selection-groups';

export interface Viewer {
  roomNames: RoomNames;
  isStaff: boolean;
}

export function tabReply(
  { apartmentLayout: { catalogue, layout }, design, specials, order, accepted }: PackageDesign,
  room: StoredLayout['rooms'][number],
  { roomNames, isStaff }: Viewer,
  pictures: PictureAddresses,
): TabReply {
  const picture = pictures.room(catalogue, layout, room);
  const numbered = picture?.overlays.map((overlay, index) => ({ ...overlay, layer: index + 1 }));
  const overlays = overlaysInView(numbered ?? [], room.code, design).map((overlay) => ({
    shownFor: overlay.shownFor,
    layer: overlay.layer,
    url: overlay.picture.desktop,
  }));
  const renamed = roomNames.get(room.code);
  return {
    id: room.id,
    slug: room.code,
    label: renamed ? inEveryLanguage(renamed) : room.name,
    originalLabel: room.name,
    priority: layout.rooms.indexOf(room),
    numbers: room.numbers,
    room_type_id: room.type ? ROOM_TYPES.indexOf(room.type) + 1 : null,
    is_room_type: room.type !== undefined,
    images: picture
      ? [
          { layer: 0, url: picture.base.desktop },
          ...shownOverlays(overlays, room.code, design).filter(
            ({ shownFor }) => !shownFor?.material,
          ),
        ]
      : [],
    data: selectionGroups({
      catalogue,
      layout,
      room,
      design,
      specials,
      agreed: withAccepted(order?.sheet, accepted).lines,
      isStaff,
      overlays,
      pictures,
    }),
  };
}

export function tabsReply(
  designed: PackageDesign,
  viewer: Viewer,
  pictures: PictureAddresses,
): TabsReply {
  const { catalogue, apartment, layout } = designed.apartmentLayout;
  const { project } = catalogue;
  const plans = planViews(layout, pictures);
  const planUrl = (kind: PlanView['kind']): string | null =>
    plans.find((plan) => plan.kind === kind)?.picture.desktop ?? null;
  return {
    data: layout.rooms.map((room) => tabReply(designed, room, viewer, pictures)),
    pdfFooter: pdfFooterOf(project),
    layout_image: planUrl('apartment'),
    electrical_plan_image: planUrl('electrical'),
    designer_image: planUrl('kitchen'),
    wardrobe_plans: plans
      .filter((plan) => plan.kind === 'wardrobe')
      .map(({ picture }, index) => ({
        id: index + 1,
        url: picture.desktop,
        translations: Object.fromEntries(
          LOCALES.map((locale) => [locale, `${wordsIn(locale)('wardrobePlan')} ${index + 1}`]),
        ),
      })),
    apartment_id: apartment.id,
    apartment_url: apartment.url ?? null,
    transaction_status: apartment.status,
    show_quite_generation: project.showQuote,
    vat: Number(vatOf(catalogue)),
    show_symbols: project.showSymbols,
    show_plan_colors: project.showPlanColors,
    show_plans_in_pdf: project.showPlansInPdf,
  };
}
