import type { Holdings, LineView } from '../../contract/saved-packages';
import { planForPins } from '../../domain/catalogue/plans';
import type { PriceList } from '../../domain/catalogue/price-list';
import { hasPlacedPin } from '../../domain/design/pins';
import { withAccepted, withAgreed } from '../../domain/order/agreed';
import type { Work } from '../state';
import { withRoomNames } from './rebase';

type Layout = Work['layout'];

/** An apartment layout as one user has it: with staff's names for rooms, and the agreed lines. */
export function heldLayout(layout: Layout, holdings: Holdings | undefined): Layout {
  const named = withRoomNames(layout, holdings?.room_names ?? {});
  const order = holdings?.order?.apartment_layout_id === layout.id ? holdings.order : undefined;
  const whole = wholeOf(layout.priceList);
  const accepted = holdings?.accepted.length ? holdings.accepted : undefined;
  if (!holdings || !(order ?? accepted))
    return layout.priceList.agreed ? { ...named, priceList: whole, order, accepted } : named;

  const { stages } = holdings.standing;
  // Someone who is in the order, but no longer among the buyers, is told of no stages.
  const open =
    stages.length > 0
      ? stages.flatMap(({ groups, is_open }) => (is_open ? groups : []))
      : whole.groups.map(({ code }) => code);
  const held = order && { lines: order.lines, totalCents: order.total_cents };
  const priceList = withAgreed(whole, withAccepted(held, accepted ?? []), open);
  // All that has been worked out from a price list is kept for as long as it is the same object.
  const isSame =
    JSON.stringify([order, accepted, priceList.slots]) ===
    JSON.stringify([layout.order, layout.accepted, layout.priceList.slots]);
  return isSame
    ? named
    : { ...named, priceList, order, accepted, plans: plansUnder(order, layout) };
}

/** Once a pin is agreed, pins are shown and placed on the order's plan, and not on a newer one. */
export function plansUnder(order: Layout['order'], { plans }: Layout): Layout['plans'] {
  const picture = order && hasPlacedPin(order.lines) && order.pin_plan;
  const pinned = planForPins(plans);
  return picture ? plans.map((plan) => (plan === pinned ? { ...plan, picture } : plan)) : plans;
}

/** The agreed lines, and those of accepted offers. */
export function lockedLines({ order, accepted = [] }: Layout): LineView[] {
  return [...(order?.lines ?? []), ...accepted];
}

export function wholeOf(priceList: PriceList): PriceList {
  return priceList.agreed?.whole ?? priceList;
}

/** The planning variant that the apartment's order has fixed, unless it is the open one. */
export function otherFixedVariant({ layout }: Work, { order }: Holdings): number | undefined {
  return order && order.apartment_layout_id !== layout.id ? order.apartment_layout_id : undefined;
}
