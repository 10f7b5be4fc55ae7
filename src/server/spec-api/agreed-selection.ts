import type { SelectionReply } from '../../contract/tabs';
import type { Catalogue, Room } from '../../domain/catalogue/catalogue';
import { centsToEuros } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import { GONE_OPTION_ID } from './packages';
import { specialSelection } from './special-selection';

type Selection = Omit<SelectionReply, 'groupId' | 'priority'>;

/** A slot's options with the agreed one as it was frozen, also if the catalogue has lost it. */
export function withAgreedLine(
  selections: Selection[],
  line: SheetLine,
  { room, catalogue }: { room: Room; catalogue: Catalogue },
): Selection[] {
  if (line.count === 0) return selections;
  const { name, description, special } = line;
  const fullCents = line.count * (line.basis?.pieceCents ?? line.cents);
  const listed = selections.find(({ slug }) => slug === line.material);
  const unlisted = {
    ...{ id: special?.id ?? GONE_OPTION_ID, room: line.room, group: line.group, isChosen: true },
    ...{ label: name, description, files: special?.files ?? [] },
    ...{ unitPrice: null, installPrice: null, cents: fullCents },
  };
  const base = listed ?? specialSelection(unlisted, room, line.cents, catalogue);
  const frozen = {
    ...base,
    slug: line.material,
    label: name,
    description,
    is_special: special !== null,
    material: {
      ...base.material,
      material_id: line.material,
      desc_short: name,
      desc_long: description,
      product_finishing: line.finishing,
      color: line.color,
      manufacturer: line.manufacturer,
      producer_product_id: line.productCode,
      unit: { label: line.unit },
      quantity: Number(line.basis?.quantity ?? line.quantity),
      vat: Number(line.vat),
      price: Number(centsToEuros(line.cents)),
      price_cents: line.cents,
      total_price: Number(centsToEuros(fullCents)),
      on_request: false,
    },
  };
  return listed
    ? selections.map((one) => (one === listed ? frozen : one))
    : [...selections, frozen];
}
