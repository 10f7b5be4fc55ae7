import { changeFeeOf } from '../../domain/catalogue/build-price-list';
import { startDesign, type Wish } from '../../domain/design/choose';
import { findSlot, slotFinder, type Design } from '../../domain/design/design';
import { whyUnorderable, type Line } from '../../domain/design/lines';
import { withAgreed } from '../../domain/order/agreed';
import { afterResale, applyChange, keepsPrice, recounted } from '../../domain/order/change';
import type { Order, SheetLine } from '../../domain/order/order';
import { withPinPlanOf } from '../../domain/order/pin-plan';
import { newestLines, type Amendment } from '../../domain/order/revisions';
import { isStaffAlone, type Acting } from '../accounts/acting';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { addRevision, type NewRevision } from '../orders/add-revision';
import { groupsOf, openStagesIn } from '../orders/agreed-prices';
import type { ChangeRecord } from '../orders/stored-changes';
import type { StoredOrder } from '../orders/stored-order';
import { sheetAround } from '../packages/build-sheet';
import { standardPackage } from '../packages/find-package';
import { sheetLines } from '../packages/sheet-lines';

/**
 * Prices the wishes, and what their rules move, against the order as it stands. The lines of an
 * offer are `priced` already.
 */
export function drawUpChange(
  place: ApartmentLayout,
  order: Order,
  wishes: Wish[],
  isFeeWaived: boolean,
  priced: SheetLine[] = [],
): Amendment {
  const { catalogue } = place;
  const [priceList, agreedIn] = [priceListOf(place), slotFinder(order.sheet.lines)];
  const standard = standardPackage(catalogue).code;
  const openGroups = groupsOf(openStagesIn(place, order));
  const changeable = {
    priceList,
    agreed: order.sheet.lines,
    openGroups,
    standardPackage: standard,
  };
  const result = applyChange(changeable, wishes);
  if (!result.ok) {
    const { wish, refusal } = result;
    const named = `${wish.room}/${wish.group}${wish.material ? `=${wish.material}` : ''}`;
    if (refusal.reason === 'still-open') throw new ApiError('not-agreed', named);
    throw new ApiError('not-offered', `${named}; ${refusal.reason}`);
  }

  const unpriced = result.changed.filter((choice) => !findSlot(priced, choice));
  const moved = unpriced.flatMap((choice): SheetLine | SheetLine[] => {
    const old = agreedIn(choice);
    if (old && keepsPrice(old, choice)) return recounted(old, choice);
    const today = sheetLines(place, { package: old?.package ?? standard, choices: [choice] });
    return today.map((line) => (old ? afterResale(priceList, line, old) : line));
  });
  const lines = [...priced, ...moved];
  if (lines.length === 0) throw new ApiError('nothing-changed');
  const unorderable = whyUnorderable(lines);
  if (unorderable) throw new ApiError(unorderable);

  return {
    lines,
    replaced: lines.flatMap((line) => agreedIn(line) ?? []),
    feeCents: isFeeWaived ? 0 : changeFeeOf(catalogue),
  };
}

/** Who a revision says has accepted it, and with whose help. */
export function acceptedBy(acting: Acting): Pick<NewRevision, 'buyer' | 'helper'> {
  const { user, actor, byStaff } = acting;
  return { buyer: isStaffAlone(acting) ? undefined : user, helper: byStaff ? actor : undefined };
}

/** Makes a change that was drawn up into a revision. */
export async function agreeChange(
  db: Database,
  place: ApartmentLayout,
  order: StoredOrder,
  change: ChangeRecord,
  by: Pick<NewRevision, 'buyer' | 'helper' | 'request'>,
): Promise<StoredOrder> {
  const lines = newestLines([...order.sheet.lines, ...change.lines]);
  const sheet = await sheetAround(db, place, {
    ...{ design: designAsAgreed(place, lines), lines, packageName: order.sheet.packageName },
    order,
    userId: by.buyer?.id,
  });
  const { replaced, feeCents, reason, vat, pinPlan } = change;
  return addRevision(db, place, order, {
    ...{ ...by, lines: change.lines, replaced, feeCents, reason },
    kind: 'change',
    // The fee keeps the rate of the day on which it was priced.
    sheet: withPinPlanOf(pinPlan && { lines: change.lines, plans: [pinPlan] }, { ...sheet, vat }),
  });
}

/** These lines, and the standard around them. It is what a revision's pictures show. */
export function designAsAgreed(place: ApartmentLayout, lines: Line[]): Design {
  const whole = priceListOf(place);
  const groups = whole.groups.map(({ code }) => code);
  const priceList = withAgreed(whole, { lines, totalCents: 0 }, groups);
  return startDesign(priceList, standardPackage(place.catalogue).code);
}
