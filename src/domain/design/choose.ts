import { firstOf, groupBy, once } from '../by-code';
import type { Rule } from '../catalogue/catalogue';
import {
  countRange,
  findGroup,
  groupOf,
  successorOf,
  type GroupOptions,
  type PriceList,
} from '../catalogue/price-list';
import {
  findSlot,
  isSameChoice,
  plainChoice,
  slotFinder,
  SPECIAL_MATERIAL,
  type Choice,
  type Design,
  type PlainChoice,
  type SlotAddress,
  type SlotOption,
} from './design';
import { hasTooManyPins, tidyPin } from './pins';
import { offeredUnder, ruleFinder, settle, startingCount, startingMaterial } from './rules';

/** Every total and every link compares with a package, so each is settled only once. */
const started = once<PriceList, Map<string, Design>>(() => new Map());

export function startDesign(priceList: PriceList, packageCode: string): Design {
  const design = started(priceList).get(packageCode) ?? settlePackage(priceList, packageCode);
  started(priceList).set(packageCode, design);
  return design;
}

function settlePackage(priceList: PriceList, packageCode: string): Design {
  const choices = priceList.slots.map(({ room, group }) => ({
    room,
    group,
    material: startingMaterial(groupOf(priceList, group), packageCode),
    count: startingCount(groupOf(priceList, group), packageCode),
    pins: [],
  }));
  return settle(priceList, { package: packageCode, choices });
}

/** What a buyer asks of one slot. Only a special solution goes if it is left out. */
export type Wish = SlotAddress & Partial<Choice>;

export type Refusal =
  | { reason: 'no-such-slot' | 'hidden-group' | 'agreed' | 'too-many-pins' }
  | { reason: 'no-such-option'; options: string[] }
  | { reason: 'no-such-count'; least: number; most: number }
  | { reason: 'more-pins-than-pieces' }
  | { reason: 'not-offered'; rules: Rule[]; offered: string[] };

export type ChoiceResult = { ok: true; design: Design } | { ok: false; refusal: Refusal };

export function choose(priceList: PriceList, design: Design, wish: Wish): ChoiceResult {
  const held = findSlot(design.choices, wish);
  if (!held) return { ok: false, refusal: { reason: 'no-such-slot' } };
  if (priceList.agreed?.lineIn(held)) return { ok: false, refusal: { reason: 'agreed' } };
  const choices = withWish(priceList, design.choices, held, wish);
  const refusal =
    optionRefusal(priceList, design, { ...held, material: wish.material ?? held.material }) ??
    countRefusal(groupOf(priceList, held.group), held, wish) ??
    (hasTooManyPins(choices) ? { reason: 'too-many-pins' } : undefined);
  if (refusal) return { ok: false, refusal };
  return { ok: true, design: settle(priceList, { package: design.package, choices }) };
}

/** Pins tell their own count. An option keeps the slot's, or asks for one if there was none. */
export function wishedCount(held: Choice, { count, pins, special }: Partial<Choice>): number {
  return count ?? pins?.length ?? (special ? held.count : held.count || 1);
}

/** `choices` with a wish for the slot of `held`, unchecked and before the rules run. */
export function withWish(
  priceList: PriceList,
  choices: readonly Choice[],
  held: Choice,
  wish: Partial<Choice>,
): Choice[] {
  const { appliesToAll } = groupOf(priceList, held.group);
  const { material = held.material, pins = held.pins, special } = wish;
  const spreads = appliesToAll && !isAgreedSpecial(priceList, { ...held, material });
  const shared = { material, count: wishedCount(held, wish) };
  return choices.map((other) => {
    if (other === held) {
      const own = { ...plainChoice(held), ...shared, pins: pins.map(tidyPin) };
      return special ? { ...own, special } : own;
    }
    // A special solution in another room stays, and this choice waits beneath it.
    return spreads && other.group === held.group ? { ...other, ...shared } : other;
  });
}

function optionRefusal(
  priceList: PriceList,
  design: Design,
  option: SlotOption,
): Refusal | undefined {
  const group = groupOf(priceList, option.group);
  if (group.hidden) return { reason: 'hidden-group' };
  const options = group.options.map(({ material }) => material);
  if (!options.includes(option.material)) return { reason: 'no-such-option', options };
  const active = ruleFinder(priceList, design.choices)(option);
  const offered = offeredUnder(group, active);
  if (offered.includes(option.material)) return undefined;
  return { reason: 'not-offered', rules: active.map(({ rule }) => rule), offered };
}

export function countRefusal(
  group: GroupOptions,
  held: Choice,
  wish: Partial<Choice>,
): Refusal | undefined {
  const [least, most] = countRange(group);
  const count = wishedCount(held, wish);
  if (!Number.isInteger(count) || count < least || count > most)
    return { reason: 'no-such-count', least, most };
  const fits = (wish.pins?.length ?? 0) <= (group.marks ? count : 0);
  return fits ? undefined : { reason: 'more-pins-than-pieces' };
}

export interface RestoredDesign {
  design: Design;
  /** The wanted choices that are gone from the catalogue, or that its rules now forbid. */
  lost: Choice[];
}

/** The design nearest to choices that were made earlier, perhaps under another catalogue. */
export function restoreDesign(
  priceList: PriceList,
  packageCode: string,
  wanted: readonly Choice[],
): RestoredDesign {
  const possible = wanted
    .map((choice) => ({ ...choice, material: successorOf(priceList, choice.material) }))
    .filter((choice) => isOption(priceList, choice));
  const possibleFor = groupBy(possible, ({ group }) => group);
  const wantedFor = groupBy(
    wanted.filter((choice) => !isAgreedSpecial(priceList, choice)),
    ({ group }) => group,
  );
  const [possibleIn, wantedIn] = [slotFinder(possible), slotFinder(wanted)];
  const choices = startDesign(priceList, packageCode).choices.map((start) => {
    const { appliesToAll, hidden } = groupOf(priceList, start.group);
    const kept = appliesToAll ? possibleFor.get(start.group)?.[0] : possibleIn(start);
    const own = wantedIn(start);
    // The count outlives its material, or a kitchen that was dropped would come back.
    const counted = appliesToAll ? wantedFor.get(start.group)?.[0] : own;
    const restored: PlainChoice = {
      room: start.room,
      group: start.group,
      material: (kept ?? start).material,
      count: (counted ?? start).count,
      pins: own?.pins.map(tidyPin) ?? [],
    };
    return own?.special && !hidden ? { ...restored, special: own.special } : restored;
  });
  const design = settle(priceList, { package: packageCode, choices });
  const heldIn = slotFinder(design.choices);
  const lost = wanted.filter((choice) => {
    const held = heldIn(choice);
    // The order has settled it, one way or the other.
    if (priceList.agreed && (!held || priceList.agreed.lineIn(held))) return false;
    if (choice.special) return !held?.special;
    if (isHidden(priceList, choice.group)) return false;
    if (choice.count === 0) return Boolean(held?.count);
    return held?.material !== choice.material || held.count !== choice.count;
  });
  return { design, lost };
}

/** It is its own room's alone, also in a group that applies to all. A workbook may use its code. */
export function isAgreedSpecial(priceList: PriceList, choice: SlotOption): boolean {
  return choice.material === SPECIAL_MATERIAL && !isOption(priceList, choice);
}

export function isOption(priceList: PriceList, { group, material }: SlotOption): boolean {
  return findGroup(priceList, group)?.options.some((one) => one.material === material) === true;
}

export function isHidden(priceList: PriceList, groupCode: string): boolean {
  return findGroup(priceList, groupCode)?.hidden === true;
}

/** Nobody chooses what a hidden slot holds, so links and saves leave it to be worked out anew. */
export function visibleChoices(priceList: PriceList, { choices }: Design): Choice[] {
  return choices.filter(({ group }) => !isHidden(priceList, group));
}

export function visibleDesign(priceList: PriceList, design: Design): Design {
  return { ...design, choices: visibleChoices(priceList, design) };
}

/** Where the design differs from the package that it started from. */
export function ownChoices(priceList: PriceList, design: Design): Choice[] {
  const start = startDesign(priceList, design.package).choices;
  return design.choices.filter((choice, slot) => !isSameChoice(choice, start[slot]));
}

export function isChanged(priceList: PriceList, design: Design): boolean {
  return ownChoices(priceList, design).length > 0;
}

export function defaultPackage<Thing extends { isDefault: boolean }>(packages: Thing[]): Thing {
  return firstOf(packages.filter((candidate) => candidate.isDefault));
}

/** A package that is gone from the workbook gives way to the default one. */
export function packageOrDefault<Thing extends { code: string; isDefault: boolean }>(
  packages: Thing[],
  code: string | undefined,
): Thing {
  return packages.find((candidate) => candidate.code === code) ?? defaultPackage(packages);
}
