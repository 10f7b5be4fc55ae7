import type { PackageReply } from '../../../contract/packages';
import type { AddressReply, ProjectOption } from '../../../contract/projects';
import type { Project } from '../../../domain/catalogue/catalogue';
import { defaultPackage } from '../../../domain/design/choose';
import { LOCALES, perLocale, textIn, type Locale } from '../../../domain/language';
import type { PictureAddresses } from '../../pictures/addresses';
import type { ApartmentLayout, StoredCatalogue } from '../stored-catalogue';

export function projectOption(
  { project, packages, apartments }: StoredCatalogue,
  pictures: PictureAddresses,
): ProjectOption {
  const buildings = new Map(apartments.map(({ buildingId, building }) => [buildingId, building]));
  return {
    id: project.id,
    code: project.code,
    name: project.name,
    default_package: { id: defaultPackage(packages).id },
    buildings: [...buildings].map(([id, number]) => ({
      id,
      building_number: number,
      apartments: apartments
        .filter((apartment) => apartment.buildingId === id)
        .map((apartment) => ({
          id: apartment.id,
          number: apartment.number,
          transaction_status: apartment.status,
          layouts: apartment.variants.map(({ id, layout }) => {
            const plan = pictures.fitted(layout.plan, 'plan');
            return {
              id,
              code: layout.code,
              name: layout.name,
              web_img: plan && { url: plan.phone },
            };
          }),
        })),
    })),
  };
}

export function addressReply({ catalogue, apartment, layout }: ApartmentLayout): AddressReply {
  const { project } = catalogue;
  const partsIn = (locale: Locale): AddressReply['en'] => ({
    project: project.name,
    building: apartment.building,
    apartment: apartment.number,
    layout: textIn(layout.name, locale),
  });
  return {
    address: project.address ?? null,
    project_url: project.url ?? null,
    ...perLocale(partsIn),
  };
}

export function pdfFooterOf({ pdfFooter }: Project): PackageReply['pdfFooter'] {
  return LOCALES.flatMap((lang) => (pdfFooter[lang] ? [{ lang, label: pdfFooter[lang] }] : []));
}
