import type { Choices, OfficeOrder, OfficeRevision } from '../../contract/office';
import { isSameSlot, slotFinder } from '../../domain/design/design';
import { isListed, relatedWorks } from '../../domain/design/lines';
import { numberPins, type NumberedPin } from '../../domain/design/pin-numbers';
import type { Order, OrderRecord, Sheet, SheetLine } from '../../domain/order/order';
import { lastAgreement, presentSale } from '../../domain/order/revisions';
import { actFor } from '../accounts/acting';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { ServerContext } from '../context';
import { storedAttachment } from '../files/attachments';
import { downloadReply } from '../files/signed-links';
import { openStagesIn } from '../orders/agreed-prices';
import { attachmentView } from '../orders/order-view';
import { companysOrder, orderHeads, withRevisions, type OrderHead } from '../orders/project-orders';
import { ordersOfApartments } from '../orders/stored-order';
import { buildSheet } from '../packages/build-sheet';
import { designOf } from '../packages/package-design';
import { latestDrafts } from './board/drafts';

export function answerChoices(answer: Answer, context: ServerContext): void {
  const { db, catalogues } = context;

  answer('apartmentChoices', async ({ caller, params: { project, id } }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, project });
    const heads = await orderHeads(db, catalogue.project.id);
    const orders = await ordersOf(
      db,
      heads.filter(({ apartment_id }) => apartment_id === id),
    );
    const stands = orders.some(({ voided }) => !voided);
    const standing = await ordersOfApartments(db, stands ? [id] : []);
    const order = standing.get(id);
    const open = catalogue.apartments.filter(
      (apartment) =>
        apartment.id === id && openStagesIn({ catalogue, apartment }, order).length > 0,
    );
    for await (const { source, accepted } of latestDrafts(db, catalogue, open, standing)) {
      const sheet = await buildSheet(
        await actFor(context, caller),
        designOf(source, order, accepted),
      );
      return { data: { draft: choicesOn(sheet, order?.sheet.lines ?? []), orders } };
    }
    return { data: { draft: null, orders } };
  });

  answer('voidOrders', async ({ caller, params: { project } }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, project });
    const heads = await orderHeads(db, catalogue.project.id);
    return {
      data: await ordersOf(
        db,
        heads.filter(({ voided_at }) => voided_at),
      ),
    };
  });

  answer('orderFile', async ({ caller, params, ...call }) => {
    const { revisions } = await companysOrder(db, caller.company.id, params.id);
    const attachment = revisions
      .flatMap(({ sheet }) => sheet.lines)
      .flatMap(({ special }) => special?.files ?? [])
      .find(({ id }) => id === params.fileId);
    if (!attachment) throw new ApiError('not-found');
    return downloadReply(db, call, storedAttachment(attachment));
  });
}

/** Newest first. */
async function ordersOf(db: Database, heads: OrderHead[]): Promise<OfficeOrder[]> {
  const orders: OfficeOrder[] = [];
  for await (const [head, order] of withRevisions(db, heads.toReversed())) {
    const record = lastAgreement(order);
    const { id, voided_at: at, voided_by: by, void_reason: reason } = head;
    orders.push({
      id,
      apartment: record.sheet.apartment,
      confirmed_on: record.confirmedOn,
      buyer: record.buyer?.name ?? '',
      helper: record.helper?.name ?? null,
      voided: at ? { at, by: by ?? '', reason: reason ?? '' } : null,
      choices: choicesOn(order.sheet, order.sheet.lines),
      revisions: historyOf(order),
    });
  }
  return orders;
}

function historyOf({ revisions }: Order): OfficeRevision[] {
  const present = presentSale(revisions);
  return revisions.map((record) => ({
    number: record.number,
    kind: record.kind,
    made_at: record.confirmedAt,
    buyer: record.buyer?.name ?? null,
    helper: record.helper?.name ?? null,
    stage_names: record.stages.filter(({ code }) => code).map(({ name }) => name),
    amount_cents: record.sheet.totalCents,
    fee_cents: record.feeCents,
    total_cents: record.orderTotalCents,
    reason: record.reason ?? null,
    was_reserved: record.wasReserved === true,
    is_earlier_sale: !present.includes(record),
    changes: record.kind === 'change' ? changesIn(record) : [],
  }));
}

function changesIn({ sheet, replaced }: OrderRecord): OfficeRevision['changes'] {
  const oldIn = slotFinder(replaced);
  return sheet.lines.map((line) => {
    const old = oldIn(line);
    return {
      room: sheet.rooms.find(({ code }) => code === line.room)?.name ?? {},
      group: line.groupName,
      from: old ? { name: old.name, count: old.count } : null,
      to: { name: line.name, count: line.count },
    };
  });
}

function choicesOn(sheet: Sheet, agreed: SheetLine[]): Choices {
  const agreedIn = slotFinder(agreed);
  const lines = sheet.lines.filter(isListed);
  const pins = numberPins(lines);
  const view = (line: SheetLine): Choices['related_works'][number] =>
    lineView(line, pins, agreedIn(line) !== undefined);
  return {
    package_name: sheet.packageName,
    layout_name: sheet.layout.name,
    total_cents: sheet.totalCents,
    rooms: sheet.rooms.map(({ code, name }) => ({
      name,
      lines: lines.filter(({ room, hidden }) => room === code && !hidden).map(view),
    })),
    related_works: relatedWorks(lines.filter(({ hidden }) => hidden)).map((work) => ({
      ...view(work),
      quantity: null,
      piece_cents: null,
    })),
  };
}

function lineView(
  line: SheetLine,
  pins: NumberedPin[],
  is_agreed: boolean,
): Choices['related_works'][number] {
  const { special, count, onRequest } = line;
  const dropped = line.isDropped ? line.replaces : null;
  return {
    group: line.groupName,
    name: (dropped ?? line).name,
    finishing: dropped ? {} : line.finishing,
    code: special ? null : (dropped?.material ?? line.productCode ?? line.material),
    count,
    quantity: line.quantity,
    unit: line.unit,
    cents: special?.isPriced === false || onRequest ? null : line.cents,
    piece_cents: count > 1 ? (line.basis?.pieceCents ?? null) : null,
    on_request: onRequest,
    is_agreed,
    is_accepted: !is_agreed && line.offer !== undefined,
    pins: pins
      .filter((pin) => isSameSlot(pin, line))
      .map(({ number, at, note }) => ({ number, is_placed: at !== null, note })),
    special: special && { id: special.id, files: special.files.map(attachmentView) },
  };
}
