import type { ApartmentLayoutView, MaterialView, PlanView } from '../../../contract/start';
import { byCode, firstOf } from '../../../domain/by-code';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import type { Layout, Material } from '../../../domain/catalogue/catalogue';
import { plansOf } from '../../../domain/catalogue/plans';
import { roomPriceList } from '../../../domain/catalogue/room-price-list';
import type { PictureAddresses } from '../../pictures/addresses';
import { priceListOf } from '../price-lists';
import type { ApartmentLayout } from '../stored-catalogue';

/** This reply is public: each field is named, so buyers, sellers and net prices stay out. */
export function apartmentLayoutView(
  { id, catalogue, apartment, layout }: ApartmentLayout,
  pictures: PictureAddresses,
  isFirstRoomOnly = false,
): ApartmentLayoutView {
  const { project } = catalogue;
  const whole = priceListOf({ catalogue, layout });
  const priceList = isFirstRoomOnly ? roomPriceList(whole, firstOf(layout.rooms).code) : whole;
  const groups = priceList.groups.map(({ code, options }) => {
    const group = byCode(catalogue.groups, code);
    const priced = new Set(options.map(({ material }) => material));
    return { ...group, options: group.options.filter(({ material }) => priced.has(material)) };
  });
  // A replaced material is named when the buyer is told of its successor.
  const named = isFirstRoomOnly ? groups : groups.map(({ code }) => byCode(catalogue.groups, code));
  const offered = new Set(named.flatMap(({ options }) => options.map(({ material }) => material)));
  return {
    id,
    code: layout.code,
    name: layout.name,
    project: {
      id: project.id,
      code: project.code,
      name: project.name,
      url: project.url ?? null,
      address: project.address ?? null,
      vat: vatOf(catalogue),
      pricesWithVat: project.pricesWithVat ?? false,
      orderNote: project.orderNote ?? {},
      salesEmail: project.salesEmail ?? catalogue.company.email,
      showSymbols: project.showSymbols,
      showPlanColors: project.showPlanColors,
      showQuote: project.showQuote,
    },
    apartment: {
      id: apartment.id,
      building: apartment.building,
      number: apartment.number,
      status: apartment.status,
      url: apartment.url ?? null,
    },
    variants: apartment.variants.map((variant) => ({ id: variant.id, name: variant.layout.name })),
    packages: catalogue.packages.map(({ id, code, name, description, isDefault, image }) => ({
      id,
      code,
      name,
      description,
      isDefault,
      image: pictures.fitted(image, 'room'),
    })),
    rooms: layout.rooms.map((room, at) => ({
      id: room.id,
      code: room.code,
      name: room.name,
      type: room.type ?? null,
      numbers: room.numbers,
      picture: isFirstRoomOnly && at > 0 ? null : pictures.room(catalogue, layout, room),
    })),
    groups: groups.map(({ id, code, name, description, heading = {}, surface, options }) => ({
      id,
      code,
      name,
      description,
      heading,
      hasSurface: surface !== undefined,
      options: options.map((option) => ({ id: option.id, material: option.material })),
    })),
    materials: catalogue.materials
      .filter((material) => offered.has(material.code))
      .map((material) => materialView(material, pictures)),
    plans: planViews(layout, pictures),
    priceList,
    ...(isFirstRoomOnly && { isFirstRoomOnly }),
  };
}

function materialView(material: Material, pictures: PictureAddresses): MaterialView {
  return {
    code: material.code,
    name: material.name,
    description: material.description,
    finishing: material.finishing,
    unit: material.unit,
    manufacturer: material.manufacturer ?? null,
    productCode: material.productCode ?? null,
    url: material.url ?? null,
    sampleAvailable: material.sampleAvailable,
    color: material.color ?? null,
    swatch: pictures.swatch(material),
    photos: material.photos && pictures.photos(material),
  };
}

export function planViews(layout: Layout, pictures: PictureAddresses): PlanView[] {
  return plansOf(layout).flatMap(({ id, kind, file }) => {
    const picture = pictures.fitted(file, 'plan');
    return picture ? [{ id, kind, picture }] : [];
  });
}
