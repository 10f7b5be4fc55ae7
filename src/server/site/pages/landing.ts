import type { ListedProject } from '../../../contract/page-endpoints';
import type { Picture } from '../../../contract/values';
import { firstOf } from '../../../domain/by-code';
import { defaultPackage, startDesign } from '../../../domain/design/choose';
import { localesOffered } from '../../../domain/language';
import type { Answer } from '../../base/http/api';
import { priceListOf } from '../../catalogue/price-lists';
import { firstRoomLayerKeys } from '../../catalogue/room-layers';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { pictureAddresses, type PictureAddresses } from '../../pictures/addresses';

export function answerLanding(answer: Answer, { catalogues }: ServerContext): void {
  answer('landing', async ({ serverOrigin }) => {
    const all = await catalogues.list({});
    // A white-label customer has not agreed to stand beside its competitors unless it says so.
    const isOneCompany = new Set(all.map(({ company }) => company.id)).size === 1;
    const pictures = pictureAddresses(serverOrigin);
    const projects = all
      .filter(({ project, isArchived }) => !isArchived && (project.listed ?? isOneCompany))
      .map((catalogue) => listedProject(catalogue, pictures));
    return { data: { projects, is_empty: all.length === 0 } };
  });
}

function listedProject(catalogue: StoredCatalogue, pictures: PictureAddresses): ListedProject {
  const { company, project } = catalogue;
  return {
    id: project.id,
    name: project.name,
    address: project.address ?? null,
    company: company.name,
    locales: localesOffered(company, firstOf(company.origins)),
    layers: coverOf(catalogue, pictures),
  };
}

/** The default package's own picture, or else the first room that has one. */
function coverOf(catalogue: StoredCatalogue, pictures: PictureAddresses): Picture[] {
  const { code, image } = defaultPackage(catalogue.packages);
  const own = pictures.fitted(image, 'room');
  if (own) return [own];

  const [layout] = catalogue.layouts;
  if (!layout) return [];
  const design = startDesign(priceListOf({ catalogue, layout }), code);
  return firstRoomLayerKeys({ catalogue, layout }, design).map(pictures.baked);
}
