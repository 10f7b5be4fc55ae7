import type { MaterialFacts } from '../../../contract/materials';
import type { Material } from '../../../domain/catalogue/catalogue';
import type { PictureAddresses } from '../../pictures/addresses';

export function materialFacts(material: Material, pictures: PictureAddresses): MaterialFacts {
  const swatch = pictures.swatch(material);
  return {
    material_id: material.code,
    desc_short: material.name,
    desc_long: material.description,
    product_finishing: material.finishing,
    url_sup: swatch?.phone ?? null,
    url_pip: swatch?.desktop ?? null,
    image_sup: swatch && { url: swatch.phone },
    photos: pictures.photos(material),
    color: material.color ?? null,
    unit: { label: material.unit },
    manufacturer: material.manufacturer ?? null,
    producer_product_id: material.productCode ?? null,
    url: material.url ?? null,
    product_type: material.productType ?? null,
    on_request: material.onRequest ?? false,
    is_sample_available: material.sampleAvailable,
  };
}
