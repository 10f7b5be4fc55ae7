import type { MaterialCategory, MaterialFacts, MaterialTrade } from '../../../contract/materials';
import { isStaff } from '../../../domain/account';
import { firstOf } from '../../../domain/by-code';
import { addedVatOf, optionPrice, vatOf } from '../../../domain/catalogue/build-price-list';
import type { Material } from '../../../domain/catalogue/catalogue';
import { netPrice } from '../../../domain/catalogue/vat';
import { textIn } from '../../../domain/language';
import { centsToEuros } from '../../../domain/money';
import { asId } from '../../base/database/id-ranges';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { isListed } from '../../catalogue/catalogues';
import { namedCompany, requireCompany } from '../../catalogue/find-company';
import { materialFacts } from '../../catalogue/replies/material-facts';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { pictureAddresses, type PictureAddresses } from '../../pictures/addresses';

const ALPHABET = new Intl.Collator('et', { numeric: true });

export function answerMaterials(answer: Answer, { db, catalogues }: ServerContext): void {
  answer('materials', async ({ query, admit, impliedCompany, serverOrigin }) => {
    const { project } = query;
    const site =
      (await namedCompany(db, query)) ??
      (asId(project ?? '') === undefined
        ? await requireCompany(db, { company: impliedCompany })
        : undefined);
    const projects = await catalogues.list({ companyId: site?.company.id, project });
    if (projects.length === 0) throw new ApiError('content-not-found');

    const { company } = firstOf(projects);
    const caller = admit(company);
    const byStaff = caller !== undefined && isStaff([caller.user.role]);
    const shown = byStaff || project !== undefined ? projects : projects.filter(isListed);
    const withTrade = (company.publicPrices || byStaff) && query.view !== 'client';
    return { data: categoriesOf(shown, pictureAddresses(serverOrigin), withTrade) };
  });
}

/** Categories keep the workbook's order. */
function categoriesOf(
  projects: StoredCatalogue[],
  pictures: PictureAddresses,
  withTrade: boolean,
): MaterialCategory[] {
  const categories = new Map<string, MaterialCategory>();
  for (const catalogue of projects) {
    for (const material of choosable(catalogue)) {
      const key = textIn(material.category, 'et').toLowerCase();
      const category = categories.get(key) ?? { name: {}, materials: [] };
      categories.set(key, category);
      category.name = { ...material.category, ...category.name };
      category.materials.push({
        ...materialFacts(material, pictures),
        project_id: catalogue.project.id,
        ...(withTrade && tradeOf(material, catalogue)),
      });
    }
  }
  return [...categories]
    .sort(([a], [b]) => Number(!a) - Number(!b))
    .map(([, { name, materials }]) => ({ name, materials: materials.sort(byMakerAndType) }));
}

/** A hidden group that no rule leads to, such as a planning variant's wall, follows from no choice. */
function choosable({ materials, groups, rules }: StoredCatalogue): Material[] {
  const isFixed = ({ code, hidden }: (typeof groups)[number]): boolean =>
    hidden && !rules.some(({ thenGroup }) => thenGroup === code);
  const optionsOf = (some: typeof groups): Set<string> =>
    new Set(some.flatMap(({ options }) => options.map(({ material }) => material)));
  const fixed = optionsOf(groups.filter(isFixed));
  const chosen = optionsOf(groups.filter((group) => !isFixed(group)));
  return materials.filter(
    ({ code, replacedBy }) => !replacedBy && (chosen.has(code) || !fixed.has(code)),
  );
}

function tradeOf(material: Material, catalogue: StoredCatalogue): Partial<MaterialTrade> {
  const seller = material.seller ?? null;
  if (material.onRequest) return { seller };
  const cents = optionPrice(material, { additionalPrice: '0' }, '1', addedVatOf(catalogue));
  return {
    price: Number(centsToEuros(cents)),
    price_cents: cents,
    unit_price: netPrice(catalogue, material.unitPrice),
    install_price: netPrice(catalogue, material.installPrice),
    vat: vatOf(catalogue),
    seller,
  };
}

function byMakerAndType(a: MaterialFacts, b: MaterialFacts): number {
  return blanksLast(a.manufacturer, b.manufacturer) || blanksLast(a.product_type, b.product_type);
}

function blanksLast(a: string | null, b: string | null): number {
  return a && b ? ALPHABET.compare(a, b) : Number(!a) - Number(!b);
}
