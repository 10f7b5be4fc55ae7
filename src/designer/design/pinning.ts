import { countRange, groupOf } from '../../domain/catalogue/price-list';
import { choose } from '../../domain/design/choose';
import { findSlot, isSameSlot, type Choice, type SlotAddress } from '../../domain/design/design';
import { numberPins, type NumberedPin } from '../../domain/design/pin-numbers';
import type { Pin } from '../../domain/design/pins';
import { quote } from '../../domain/design/quote';
import type { Cents } from '../../domain/money';
import { linesOf } from '../packages/lines';
import type { Work } from '../state';
import type { Choosing } from './choosing';

/** One slot's pins as they are now, and what can be done to them. A piece counts from 0. */
export interface Pinning {
  own: NumberedPin[];
  others: NumberedPin[];
  /** What one more piece would add to the total. Nothing if the slot can take no more. */
  more?: { cents: Cents };
  /** False for the last piece of a group that must have one. */
  canRemove: boolean;
  /** One past the last piece adds one. False if the design can hold no more pins. */
  change: (piece: number, change: Partial<Pin>) => boolean;
  /** Takes the piece out of the design, or else only off the plan. */
  remove: (piece: number) => void;
}

export function pinningOf(work: Work, { room, group }: SlotAddress, choosing: Choosing): Pinning {
  const { design, layout } = work;
  const { priceList } = layout;
  const slot = { room, group };
  const { pins, count } = findSlot(design.choices, slot) as Choice;
  const numbered = numberPins(linesOf(work));
  const canRemove = count > countRange(groupOf(priceList, group))[0];
  const withMore = choose(priceList, design, { ...slot, count: count + 1 });

  function change(piece: number, changed: Partial<Pin>): boolean {
    const pin = { at: null, note: '', ...pins[piece], ...changed };
    const wish = { ...slot, pins: pins.toSpliced(piece, 1, pin) };
    choosing.choose(wish);
    return choose(priceList, design, wish).ok;
  }

  return {
    own: numbered.filter((pin) => isSameSlot(pin, slot)),
    others: numbered.filter((pin) => !isSameSlot(pin, slot)),
    more: withMore.ok
      ? {
          cents:
            quote(priceList, withMore.design).total_cents - quote(priceList, design).total_cents,
        }
      : undefined,
    canRemove,
    change,
    remove(piece) {
      if (canRemove) choosing.choose({ ...slot, pins: pins.toSpliced(piece, 1) });
      else change(piece, { at: null });
    },
  };
}
