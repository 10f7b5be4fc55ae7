import type { ApartmentLayoutView, StartQuery, StartReply } from '../../contract/start';
import type { Picture } from '../../contract/values';
import { firstOf } from '../../domain/by-code';
import { defaultPackage, startDesign } from '../../domain/design/choose';
import { roomLayers } from '../../domain/design/overlays';
import { DEFAULT_LOCALES, LOCALE_LABELS, localesOffered } from '../../domain/language';
import type { Answer } from '../base/http/api';
import type { Settings } from '../base/settings';
import type { ServerContext } from '../context';
import { pictureAddresses } from '../pictures/addresses';
import { isListed } from './catalogues';
import { namedCompany, requireCompany } from './find-company';
import { findStart, type Start } from './find-start';
import { apartmentLayoutView } from './replies/apartment-layout';
import { companyReply } from './replies/company';
import { addressReply, projectOption } from './replies/projects';

export function answerPublicCalls(
  answer: Answer,
  { db, catalogues, settings }: ServerContext,
): void {
  answer('start', async ({ query, serverOrigin }) => ({
    data: startReply(await findStart(db, catalogues, query), serverOrigin, settings, query.rooms),
  }));

  answer('company', async ({ query, serverOrigin }) => ({
    data: companyReply(await requireCompany(db, query), pictureAddresses(serverOrigin), settings),
  }));

  answer('locales', async ({ query }) => {
    const site = await namedCompany(db, query);
    const locales = site ? localesOffered(site.company, site.origin) : DEFAULT_LOCALES;
    return {
      data: { languages: Object.fromEntries(locales.map((code) => [code, LOCALE_LABELS[code]])) },
    };
  });

  answer('projects', async ({ query, serverOrigin }) => {
    const { company } = await requireCompany(db, query);
    const pictures = pictureAddresses(serverOrigin);
    const named = query.include?.split(',') ?? [];
    const projects = (await catalogues.list({ companyId: company.id })).filter(
      (catalogue) =>
        isListed(catalogue) ||
        named.includes(String(catalogue.project.id)) ||
        named.includes(catalogue.project.code),
    );
    return {
      data: projects.map((catalogue) =>
        projectOption(
          query.compact === '1' ? { ...catalogue, apartments: [] } : catalogue,
          pictures,
        ),
      ),
    };
  });

  answer('address', async ({ query }) => {
    const found = await catalogues.apartmentLayout({
      companyId: (await namedCompany(db, query))?.company.id,
      project: query.project_id,
      apartmentLayoutId: query.apartment_layout_id,
    });
    return { data: addressReply(found) };
  });
}

export function startReply(
  { site, apartmentLayout, projects }: Start,
  serverOrigin: string,
  settings: Settings,
  rooms?: StartQuery['rooms'],
): StartReply {
  const pictures = pictureAddresses(serverOrigin);
  const layout = apartmentLayout
    ? apartmentLayoutView(apartmentLayout, pictures, rooms === 'first')
    : null;
  return {
    company: companyReply(site, pictures, settings),
    layout,
    projects: projects.map((catalogue) => projectOption(catalogue, pictures)),
    openingPictures: layout ? openingPictures(layout) : [],
  };
}

function openingPictures({ rooms, packages, priceList }: ApartmentLayoutView): Picture[] {
  return roomLayers(firstOf(rooms), startDesign(priceList, defaultPackage(packages).code));
}
