import type { Cents } from '../money';
import { pinsToTell, type Pin } from './pins';

export interface SlotAddress {
  room: string;
  group: string;
}

/** An option in a slot. */
export interface SlotOption extends SlotAddress {
  material: string;
}

/**
 * What one slot holds. Code that passes a choice on spreads it, and code that writes or compares
 * one must account for every field, so the compiler names each place that a new field needs.
 */
export interface Choice extends SlotOption {
  /** At 0 the slot keeps its option, for when it is wanted again. */
  count: number;
  /** One for each piece if the group has `marks`, and otherwise none. `settle` sees to that. */
  pins: Pin[];
  /** A special solution that takes the material's place, which then only fills the picture. */
  special?: { id: number; /** With VAT. Null until it has a price. */ cents: Cents | null };
}

/** What a line has for a material's code when it is a special solution. */
export const SPECIAL_MATERIAL = 'special';

/** As links, saved packages and lines hold it. They keep special solutions in their own ways. */
export type PlainChoice = Omit<Choice, 'special'>;

/** The choice in a line, or beneath a special solution. */
export function plainChoice({ room, group, material, count, pins }: PlainChoice): PlainChoice {
  return { room, group, material, count, pins };
}

/** A stored or linked choice that names no count means one piece. */
export function wholeChoice<Named extends SlotOption>(named: Named): Named & PlainChoice {
  return { count: 1, pins: [], ...named };
}

/** A special solution is one piece, whatever count waits beneath it. */
export function piecesOf({ count, special }: Pick<Choice, 'count' | 'special'>): number {
  return special ? 1 : count;
}

/** The package that the buyer started from, and a choice in every slot. */
export interface Design {
  package: string;
  /** In the order of the price list's slots. A linked or stored design may leave some out. */
  choices: Choice[];
}

export function isSameSlot(a: SlotAddress, b: SlotAddress): boolean {
  return a.room === b.room && a.group === b.group;
}

export function findSlot<Thing extends SlotAddress>(
  things: readonly Thing[],
  slot: SlotAddress,
): Thing | undefined {
  return things.find((thing) => isSameSlot(thing, slot));
}

/** `findSlot` for asking many times, which would otherwise be quadratic. */
export function slotFinder<Thing extends SlotAddress>(
  things: readonly Thing[],
): (slot: SlotAddress) => Thing | undefined {
  const byGroup = new Map<string, Map<string, Thing>>();
  for (const thing of things) {
    const byRoom = byGroup.get(thing.group) ?? new Map<string, Thing>();
    if (!byRoom.has(thing.room)) byGroup.set(thing.group, byRoom.set(thing.room, thing));
  }
  return ({ room, group }) => byGroup.get(group)?.get(room);
}

export function isSameChoice(a: Choice, b: Choice | undefined): boolean {
  if (!b) return false;
  const same: Record<Exclude<keyof PlainChoice, keyof SlotAddress>, boolean> = {
    material: a.material === b.material,
    count: a.count === b.count,
    pins:
      a.pins.length + b.pins.length === 0 ||
      JSON.stringify(pinsToTell(a.pins)) === JSON.stringify(pinsToTell(b.pins)),
  };
  return Object.values(same).every(Boolean) && a.special?.id === b.special?.id;
}

export function isSameDesign(a: Design, b: Design): boolean {
  return a === b || differingChoices(a.choices, b.choices).length === 0;
}

/** Those of `choices` that `others` does not hold. */
export function differingChoices(choices: readonly Choice[], others: readonly Choice[]): Choice[] {
  const other = slotFinder(others);
  return choices.filter((choice) => !isSameChoice(choice, other(choice)));
}
