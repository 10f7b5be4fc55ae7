import type { Cents } from '../money';

export interface SlotAddress {
  room: string;
  group: string;
}

/**
 * What one slot holds. Code that passes a choice on spreads it, and code that writes or compares
 * one lists its fields as `ChoiceFields`, so the compiler names each place that a new field needs.
 */
export interface Choice extends SlotAddress {
  material: string;
  /** A special solution that takes the material's place, which then only fills the picture. */
  special?: { id: number; /** With VAT. Null until it has a price. */ cents: Cents | null };
}

/** As links, saved packages and lines hold it. They keep special solutions in their own ways. */
export type PlainChoice = Omit<Choice, 'special'>;

export type ChoiceFields<Value = unknown> = Record<keyof PlainChoice, Value>;

/** The choice in a line, or beneath a special solution. */
export function plainChoice({ room, group, material }: PlainChoice): PlainChoice {
  return { room, group, material } satisfies ChoiceFields;
}

/** The package that the buyer started from, and one option in every slot. */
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
  const same: Omit<ChoiceFields<boolean>, keyof SlotAddress> = {
    material: a.material === b.material,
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
