import type { LineView, OrderView } from '../../contract/saved-packages';
import { planForPins } from '../../domain/catalogue/plans';
import { plainChoice } from '../../domain/design/design';
import type { Attachment } from '../../domain/design/lines';
import type { SheetLine } from '../../domain/order/order';
import { lastAgreement, presentSale } from '../../domain/order/revisions';
import type { PictureAddresses } from '../pictures/addresses';
import type { StoredOrder } from './stored-order';

/** Names each field, so that what is frozen for the company alone cannot reach a buyer unasked. */
export function orderView(order: StoredOrder, pictures: PictureAddresses): OrderView {
  const { id, sheet } = order;
  const plan = planForPins(sheet.plans);
  const last = lastAgreement(order);
  return {
    id,
    apartment_layout_id: order.apartmentLayoutId,
    confirmed_on: last.confirmedOn,
    buyer: last.buyer?.name ?? '',
    helper: last.helper?.name ?? null,
    revisions: revisionViews(order),
    total_cents: sheet.totalCents,
    vat: sheet.vat,
    included_package: sheet.includedPackageName,
    rooms: sheet.rooms.map(({ code, name, numbers, layers }) => ({
      code,
      name,
      numbers,
      layers: layers.map(pictures.baked),
    })),
    lines: sheet.lines.map((line) => lineView(line, pictures)),
    pin_plan: plan ? pictures.baked(plan.picture) : null,
  };
}

export function revisionViews({ revisions }: StoredOrder): OrderView['revisions'] {
  return presentSale(revisions).map((record) => ({
    number: record.number,
    kind: record.kind,
    amount_cents: record.sheet.totalCents,
    fee_cents: record.feeCents,
    made_on: record.confirmedOn,
    stages: record.stages,
    buyer: record.buyer?.name ?? null,
    helper: record.helper?.name ?? null,
    reason: record.reason ?? null,
  }));
}

export function lineView(
  { special, swatch, ...line }: SheetLine,
  pictures: PictureAddresses,
): LineView {
  return {
    ...plainChoice(line),
    groupName: line.groupName,
    groupDescription: line.groupDescription,
    hidden: line.hidden,
    name: line.name,
    description: line.description,
    finishing: line.finishing,
    manufacturer: line.manufacturer,
    productCode: line.productCode,
    quantity: line.quantity,
    unit: line.unit,
    cents: line.cents,
    onRequest: line.onRequest,
    isDropped: line.isDropped,
    stage: line.stage,
    color: line.color,
    swatch: swatch === null ? null : pictures.baked(swatch),
    special: special && {
      id: special.id,
      isPriced: special.isPriced,
      files: special.files.map(attachmentView),
    },
  };
}

export function attachmentView({ id, name, type }: Attachment): Attachment {
  return { id, name, type };
}
