import { groupBy, once } from '../../domain/by-code';
import type { Group, Material, Package, Rule } from '../../domain/catalogue/catalogue';
import { cutoutOf, hasRealSize } from '../files/shop-photo';
import type { Values } from '../sheets/sheet';
import { fileId, type Lookups } from './lookups';
import { unlessEmpty } from './unless-empty';

const byGroup = once((options: Values<'options'>[]) => groupBy(options, ({ group }) => group));

export function toGroup(row: Values<'groups'>, options: Values<'options'>[]): Group {
  return {
    code: row.group,
    name: row.name,
    description: row.description,
    appliesToAll: row.applies_to_all,
    hidden: row.hidden,
    surface: row.surface,
    heading: unlessEmpty(row.heading),
    optional: row.optional || undefined,
    maxCount: row.max_count,
    creditPercent: row.credit_percent,
    allowance: row.allowance,
    marks: row.marks || undefined,
    stage: row.stage,
    measure: row.measure,
    options: (byGroup(options).get(row.group) ?? []).map((option) => ({
      material: option.material,
      packages: option.packages,
      additionalPrice: option.additional_price,
    })),
  };
}

export function toMaterial(row: Values<'materials'>, lookups: Lookups): Material {
  const subject = lookups.pictures.get(row.swatch)?.subject;
  return {
    code: row.material,
    name: row.name,
    unit: row.unit,
    unitPrice: row.unit_price ?? '0',
    installPrice: row.install_price,
    category: row.category,
    description: row.description,
    finishing: row.finishing,
    manufacturer: row.manufacturer,
    productCode: row.product_code,
    productType: row.product_type,
    seller: row.seller,
    url: row.url,
    sampleAvailable: row.sample_available,
    color: row.color,
    swatch: fileId(lookups, row.swatch),
    swatchCutout: subject && cutoutOf(subject, hasRealSize(row)),
    swatchWidth: row.swatch_width_m,
    swatchRotation: row.swatch_rotation,
    laying: layingOf(row),
    gloss: row.gloss,
    onRequest: row.on_request || undefined,
    photos: unlessEmpty(row.photos.map((path) => fileId(lookups, path))),
    replacedBy: row.replaced_by,
    costPrice: row.cost_price,
    wastePercent: row.waste_percent,
    packSize: row.pack_size,
  };
}

function layingOf(row: Values<'materials'>): Material['laying'] {
  const { pattern, piece_length_m: length, piece_width_m: width } = row;
  if (!pattern || length === undefined) return undefined;
  return { pattern, length, width, groutColor: row.grout_color, groutWidth: row.grout_width_mm };
}

export function toPackage(row: Values<'packages'>, lookups: Lookups): Package {
  return {
    code: row.package,
    name: row.name,
    description: row.description,
    isDefault: row.default,
    image: fileId(lookups, row.image),
  };
}

export function toRule(row: Values<'rules'>): Rule {
  return {
    ifGroup: row.if_group,
    ifMaterial: row.if_material,
    thenGroup: row.then_group,
    thenMaterials: row.then_materials,
  };
}
