import type { LineView } from '../../contract/saved-packages';
import type { GroupView, MaterialView } from '../../contract/start';
import { byCode, firstOf, groupBy, once } from '../../domain/by-code';
import {
  countRange,
  groupOf,
  type GroupOptions,
  type OfferedOption,
  type PricedSlot,
} from '../../domain/catalogue/price-list';
import { isHidden } from '../../domain/design/choose';
import { findSlot, type Choice } from '../../domain/design/design';
import { optionPricer } from '../../domain/design/option-prices';
import { includedFinderOf } from '../../domain/design/quote';
import { offeredUnder, ruleFinder } from '../../domain/design/rules';
import type { Cents, Decimal } from '../../domain/money';
import type { Work } from '../state';

export interface PricedOption extends Pick<OfferedOption, 'onRequest' | 'unitCents'> {
  material: MaterialView;
  /** With all that a tap on it would change, here and elsewhere. */
  cents: Cents;
}

export interface RoomGroup {
  room: string;
  group: GroupView;
  /** Whether it is optional or counted. */
  terms: GroupOptions;
  /** Takes the place of the included option's price, so a room without one has none. */
  allowanceCents?: Cents;
  quantity: Decimal;
  /** True if choosing here also sets other rooms. */
  isEverywhere: boolean;
  /** Only those that the rules offer. */
  options: PricedOption[];
  /** At count 0, the option that waits. */
  selected: PricedOption;
  /** The price of having none, if the group is optional. */
  noneCents?: Cents;
  /** What one piece fewer and one more would add to the total, where the group allows them. */
  steps: [fewer?: Cents, more?: Cents];
  /** What each piece after the first adds, in a counted group. A credit or a rule may make the first differ. */
  pieceCents?: Cents;
  /** What the slot holds. A special solution there stands in for `selected`. */
  choice: Choice;
  /** The order's line, which then is `selected` too. Its material may be in no catalogue. */
  agreed?: LineView;
}

/** The last answer for each slot. Views skip a group for as long as it is the same object. */
const known = new WeakMap<PricedSlot, { key: string; group: RoomGroup }>();

const materialsOf = once((all: MaterialView[]) => new Map(all.map((one) => [one.code, one])));

/** The groups that a buyer sees in one room. */
export function roomGroups({ layout, design }: Work, room: string): RoomGroup[] {
  const { priceList } = layout;
  const rulesOn = ruleFinder(priceList, design.choices);
  return priceList.slots
    .filter((slot) => slot.room === room && !isHidden(priceList, slot.group))
    .map((slot) => {
      const choice = findSlot(design.choices, slot) as Choice;
      const terms = groupOf(priceList, slot.group);
      const agreed = priceList.agreed?.lineIn(slot) as LineView | undefined;
      const materials = agreed ? [] : offeredUnder(terms, rulesOn(slot));
      const priceOf = optionPricer(priceList, design, slot);
      const prices = materials.map((material) => priceOf({ material }));
      const [least, most] = countRange(terms);
      const noneCents = terms.optional ? priceOf({ count: 0 }) : undefined;
      const steps = [choice.count - 1, choice.count + 1].map((count) =>
        count < least || count > most
          ? undefined
          : priceOf({ count }) - priceOf({ count: choice.count }),
      ) as RoomGroup['steps'];
      const pieceCents = most > 1 ? priceOf({ count: 2 }) - priceOf({ count: 1 }) : undefined;
      const key = JSON.stringify([materials, prices, choice, noneCents, steps, pieceCents, agreed]);
      const last = known.get(slot);
      if (last?.key === key) return last.group;

      const offers = groupBy(terms.options, ({ material }) => material);
      const options = materials.map((material, at) => ({
        ...offers.get(material)?.[0],
        material: materialsOf(layout.materials).get(material) as MaterialView,
        cents: prices[at] as Cents,
      }));
      const group = {
        room,
        group: byCode(layout.groups, slot.group),
        terms,
        allowanceCents: includedFinderOf(priceList)(slot) && terms.allowanceCents,
        noneCents,
        steps,
        pieceCents,
        quantity: slot.quantity,
        isEverywhere:
          terms.appliesToAll &&
          !choice.special &&
          priceList.slots.some((other) => other !== slot && other.group === slot.group),
        options,
        selected: agreed
          ? {
              material: { ...agreed, code: agreed.material, url: null, sampleAvailable: false },
              cents: agreed.cents,
            }
          : firstOf(options.filter(({ material }) => material.code === choice.material)),
        choice,
        agreed,
      };
      known.set(slot, { key, group });
      return group;
    });
}
