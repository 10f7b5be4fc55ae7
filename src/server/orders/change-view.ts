import type { ChangeView, PricedChangeView } from '../../contract/changes';
import { slotFinder } from '../../domain/design/design';
import { shownChange } from '../../domain/order/change';
import type { Order } from '../../domain/order/order';
import { amountOf } from '../../domain/order/revisions';
import type { PictureAddresses } from '../pictures/addresses';
import { lineView } from './order-view';
import type { ChangeRecord, StoredChange } from './stored-changes';

/** Names each field, as `orderView` does. */
export function pricedChangeView(
  order: Order,
  change: Omit<ChangeRecord, 'drawnOn' | 'drawnBy'>,
  pictures: PictureAddresses,
): PricedChangeView {
  return {
    lines: changedLineViews(change, pictures),
    fee_cents: change.feeCents,
    amount_cents: amountOf(change),
    total_cents: order.sheet.totalCents + amountOf(change),
    vat: change.vat,
  };
}

export function changedLineViews(
  change: Pick<ChangeRecord, 'lines' | 'replaced' | 'roomNames'>,
  pictures: PictureAddresses,
): PricedChangeView['lines'] {
  const replacedIn = slotFinder(change.replaced);
  return shownChange(change).lines.map((line) => {
    const before = replacedIn(line);
    return {
      room_name: change.roomNames[line.room] ?? {},
      before: before ? lineView(before, pictures) : null,
      after: lineView(line, pictures),
    };
  });
}

export function changeView(
  order: Order,
  { id, state, hasLapsed, substitution, record }: StoredChange,
  pictures: PictureAddresses,
): ChangeView {
  const isOpen = !hasLapsed && (state === 'waiting' || state === 'declined');
  return {
    id,
    state,
    is_substitution: substitution !== null,
    reason: record.reason ?? null,
    drawn_on: record.drawnOn,
    drawn_by: record.drawnBy,
    ...pricedChangeView(order, record, pictures),
    ...(!isOpen && { total_cents: order.sheet.totalCents }),
  };
}
