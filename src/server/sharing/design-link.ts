import { firstOf } from '../../domain/by-code';
import { defaultPackage, restoreDesign } from '../../domain/design/choose';
import type { Design } from '../../domain/design/design';
import { identifiedChoices } from '../../domain/design/identified-choices';
import { encodeDesign } from '../../domain/design/link';
import { hasTooManyPins } from '../../domain/design/pins';
import { readSelections } from '../../domain/design/selections';
import { isLocale, type Locale } from '../../domain/language';
import { sendableAddress } from '../../domain/route-text';
import { asId } from '../base/database/id-ranges';
import { ApiError } from '../base/http/api-error';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import type { ServerContext } from '../context';
import { splitLink } from './split-link';

const SUMMARY = 'summary';
/** They belong to the embedding page's quote request. */
const PASSED_ON = ['wpid', 'generate_quote'];

export interface DesignLink {
  /** Written anew from what was understood, so that nothing else rides along. */
  url: string;
  locale: Locale;
  place: ApartmentLayout;
  /** A room's code, or `summary`. */
  page: string;
  design: Design;
}

export async function readDesignLink(context: ServerContext, link: string): Promise<DesignLink> {
  const { base, segments, query, site, companyName } = await splitLink(context, link);
  const [locale, packageName = '', pageName] = segments;
  const apartmentLayoutId = asId(query.get('apartment_layout_id') ?? '');
  if (!isLocale(locale) || apartmentLayoutId === undefined) throw new ApiError('invalid-link');

  const place = await context.catalogues.apartmentLayout({
    companyId: site?.company.id,
    project: query.get('project') || undefined,
    apartmentLayoutId,
  });
  const { rooms } = place.layout;
  const priceList = priceListOf(place);
  const design = designIn(place, packageName, query.get('selections'));
  const pages = [...rooms.map(({ code }) => code), SUMMARY];
  const page = pages.find((candidate) => candidate === pageName) ?? firstOf(pages);

  const written = new URLSearchParams({
    ...(companyName && { company: companyName }),
    ...Object.fromEntries(
      [...query].filter(([name, value]) => PASSED_ON.includes(name) && /^\w{1,20}$/.test(value)),
    ),
    project: String(place.catalogue.project.id),
    apartment_layout_id: String(place.id),
    compressed_selections: 'true',
    selections: encodeDesign(priceList, design),
  });
  const url = sendableAddress(`${base}/${locale}/custom/${encodeURIComponent(page)}?${written}`);
  return { url, locale, place, page, design };
}

/** A saved package is its owner's, so a link that names one must also spell out its choices. */
function designIn(
  { catalogue, layout }: ApartmentLayout,
  packageName: string,
  text: string | null,
): Design {
  const { packages, groups } = catalogue;
  const priceList = priceListOf({ catalogue, layout });
  const named = packages.find(({ id, code }) => [code, String(id)].includes(packageName));
  const selections =
    text === null
      ? named && { package: named.code, choices: [] }
      : readSelections(text, identifiedChoices({ priceList, rooms: layout.rooms, groups }));
  if (!selections) throw new ApiError('invalid-link');

  const linked = packages.find(({ code }) => code === selections.package);
  const start = linked ?? named ?? defaultPackage(packages);
  const { design } = restoreDesign(priceList, start.code, selections.choices);
  if (hasTooManyPins(design.choices)) throw new ApiError('invalid-link');
  return design;
}
