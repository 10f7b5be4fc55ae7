import type { SelectionGroupReply, SelectionReply } from '../../contract/tabs';
import { byCode } from '../../domain/by-code';
import { addedVatOf, optionPrice, vatOf } from '../../domain/catalogue/build-price-list';
import type { Option, Room, Slot } from '../../domain/catalogue/catalogue';
import { offeredOptions } from '../../domain/catalogue/successors';
import { netPrice } from '../../domain/catalogue/vat';
import {
  findSlot,
  piecesOf,
  SPECIAL_MATERIAL,
  type Choice,
  type Design,
} from '../../domain/design/design';
import { linePricerOf, type LinePricer } from '../../domain/design/quote';
import { ruleFinder, type ActiveRule } from '../../domain/design/rules';
import { centsToEuros, type Decimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import { priceListOf } from '../catalogue/price-lists';
import { materialFacts } from '../catalogue/replies/material-facts';
import type { Stored, StoredCatalogue, StoredLayout } from '../catalogue/stored-catalogue';
import type { PricedSpecial } from '../packages/stored-package';
import type { PictureAddresses } from '../pictures/addresses';
import { withAgreedLine } from './agreed-selection';
import { optionId } from './packages';
import { specialSelection } from './special-selection';

interface RoomInDesign {
  catalogue: StoredCatalogue;
  layout: StoredLayout;
  room: Room;
  design: Design;
  specials: PricedSpecial[];
  agreed: SheetLine[];
  isStaff: boolean;
  overlays: {
    shownFor: { group: string; material: string | null } | null;
    layer: number;
    url: string;
  }[];
  pictures: PictureAddresses;
}

export function selectionGroups(context: RoomInDesign): SelectionGroupReply[] {
  const { catalogue, layout, room } = context;
  const priceList = priceListOf(context);
  const priceLine = linePricerOf(priceList);
  const rulesOn = ruleFinder(priceList, context.design.choices);
  const slots = layout.slots.filter(
    (slot) => slot.room === room.code && findSlot(context.design.choices, slot),
  );
  return slots.map((slot, priority) => {
    const group = byCode(catalogue.groups, slot.group);
    const selections = offeredOptions(catalogue, group).map((option) => ({
      ...selection(context, slot, option, rulesOn(slot)),
      material: selectionMaterial(context, slot, option, priceLine),
    }));
    const agreed = findSlot(context.agreed, slot);
    const special = group.hidden || agreed ? undefined : findSlot(context.specials, slot);
    if (special) {
      const cents = priceLine({ ...slot, material: SPECIAL_MATERIAL, count: 1, special });
      selections.push(specialSelection(special, room, cents, catalogue));
    }
    return {
      id: group.id,
      slug: group.code,
      label: group.name,
      title: { label: group.name },
      description: { label: group.description },
      priority,
      applies_to_all: group.appliesToAll,
      hidden: group.hidden,
      optional: group.optional ?? false,
      max_count: group.maxCount ?? 1,
      marks: group.marks ?? false,
      agreed: agreed !== undefined,
      count: piecesOf(findSlot(context.design.choices, slot) as Choice),
      restrictions: priceList.rules
        .filter((rule) => rule.ifGroup === group.code)
        .flatMap((rule) =>
          rule.thenMaterials.map((material) => ({
            source_selection_id: optionId(catalogue, rule.ifGroup, rule.ifMaterial),
            source_selection_group_id: group.id,
            target_selection_id: optionId(catalogue, rule.thenGroup, material),
            target_selection_group_id: byCode(catalogue.groups, rule.thenGroup).id,
          })),
        ),
      selections: (agreed ? withAgreedLine(selections, agreed, context) : selections).map(
        (one, position) => ({
          ...one,
          groupId: group.id,
          priority: position,
        }),
      ),
    };
  });
}

function selection(
  { catalogue, design, overlays }: RoomInDesign,
  slot: Slot,
  option: Stored<Option>,
  active: ActiveRule[],
): Omit<SelectionReply, 'groupId' | 'priority' | 'material'> {
  const material = byCode(catalogue.materials, option.material);
  const offeringRule = active.find(({ rule }) => rule.thenMaterials.includes(material.code))?.rule;
  const images = overlays.filter(
    ({ shownFor }) => shownFor?.group === slot.group && shownFor.material === material.code,
  );
  const held = findSlot(design.choices, slot);
  return {
    id: option.id,
    slug: material.code,
    label: material.name,
    description: material.description,
    selected: held?.material === material.code && held.count > 0 && !held.special,
    packages: option.packages.map((code) => byCode(catalogue.packages, code).id),
    is_special: false,
    targetedFromRestriction: offeringRule !== undefined,
    targetingSelectionGroup: offeringRule
      ? byCode(catalogue.groups, offeringRule.ifGroup).id
      : null,
    files: [],
    assets: [],
    images,
    image: images[0] ? { url: images[0].url, index: images[0].layer } : null,
  };
}

function selectionMaterial(
  { catalogue, room, pictures, isStaff }: RoomInDesign,
  slot: Slot,
  option: Option,
  priceLine: LinePricer,
): SelectionReply['material'] {
  const material = byCode(catalogue.materials, option.material);
  const showsNet = catalogue.company.publicPrices || isStaff;
  const net = (price: Decimal): number | null =>
    showsNet && !material.onRequest ? Number(netPrice(catalogue, price)) : null;
  const vat = vatOf(catalogue);
  const cents = priceLine({
    room: slot.room,
    group: slot.group,
    material: material.code,
    count: 1,
  });
  const full = material.onRequest
    ? 0
    : optionPrice(material, option, slot.quantity, addedVatOf(catalogue));
  return {
    ...materialFacts(material, pictures),
    price: Number(centsToEuros(cents)),
    price_cents: cents,
    total_price: Number(centsToEuros(full)),
    unit_price: net(material.unitPrice),
    install_price: net(material.installPrice),
    additional_price: net(option.additionalPrice),
    vat: Number(vat),
    quantity: Number(slot.quantity),
    seller: showsNet ? (material.seller ?? null) : null,
    elementType: slot.group,
    roomType: room.type ?? null,
  };
}
