import type { SelectionReply } from '../../contract/tabs';
import { vatOf } from '../../domain/catalogue/build-price-list';
import type { Catalogue, Room } from '../../domain/catalogue/catalogue';
import { netPrice } from '../../domain/catalogue/vat';
import { SPECIAL_MATERIAL } from '../../domain/design/design';
import { centsToEuros, type Cents, type Decimal } from '../../domain/money';
import { attachmentView } from '../orders/order-view';
import type { PricedSpecial } from '../packages/stored-package';

/** A special solution among its slot's options. `cents` is what it adds to the total. */
export function specialSelection(
  special: PricedSpecial,
  room: Room,
  cents: Cents,
  catalogue: Catalogue,
): Omit<SelectionReply, 'groupId' | 'priority'> {
  const net = (price: Decimal | null): number | null =>
    price === null ? null : Number(netPrice(catalogue, price));
  return {
    id: special.id,
    slug: SPECIAL_MATERIAL,
    label: special.label,
    description: special.description,
    selected: special.isChosen,
    packages: [],
    is_special: true,
    targetedFromRestriction: false,
    targetingSelectionGroup: null,
    files: special.files.map(attachmentView),
    images: [],
    image: null,
    assets: [],
    material: {
      material_id: SPECIAL_MATERIAL,
      desc_short: special.label,
      desc_long: special.description,
      product_finishing: {},
      url_sup: null,
      url_pip: null,
      image_sup: null,
      photos: [],
      color: null,
      price: Number(centsToEuros(cents)),
      price_cents: cents,
      total_price: Number(centsToEuros(special.cents ?? 0)),
      unit_price: net(special.unitPrice),
      install_price: net(special.installPrice),
      additional_price: null,
      vat: Number(vatOf(catalogue)),
      quantity: 1,
      unit: { label: 'set' },
      seller: null,
      manufacturer: null,
      producer_product_id: null,
      url: null,
      product_type: null,
      elementType: special.group,
      roomType: room.type ?? null,
      is_sample_available: false,
      on_request: false,
    },
  };
}
