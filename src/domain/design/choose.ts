import { firstOf, groupBy, once } from '../by-code';
import type { Rule } from '../catalogue/catalogue';
import { findGroup, groupOf, type PriceList } from '../catalogue/price-list';
import { findSlot, isSameChoice, isSameSlot, slotFinder, type Choice, type Design } from './design';
import { offeredUnder, ruleFinder, settle, startingMaterial } from './rules';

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
  }));
  return settle(priceList, { package: packageCode, choices });
}

export type Refusal =
  | { reason: 'no-such-slot' }
  | { reason: 'hidden-group' }
  | { reason: 'no-such-option'; options: string[] }
  | { reason: 'not-offered'; rules: Rule[]; offered: string[] };

export type ChoiceResult = { ok: true; design: Design } | { ok: false; refusal: Refusal };

export function choose(priceList: PriceList, design: Design, choice: Choice): ChoiceResult {
  const refusal = refusalOf(priceList, design, choice);
  if (refusal) return { ok: false, refusal };

  const { appliesToAll } = groupOf(priceList, choice.group);
  const choices = design.choices.map((held) => {
    if (isSameSlot(held, choice)) return choice;
    // A special solution in another room stays, and this material waits beneath it.
    return appliesToAll && held.group === choice.group
      ? { ...held, material: choice.material }
      : held;
  });
  return { ok: true, design: settle(priceList, { package: design.package, choices }) };
}

function refusalOf(priceList: PriceList, design: Design, choice: Choice): Refusal | undefined {
  if (!findSlot(priceList.slots, choice)) return { reason: 'no-such-slot' };
  const group = groupOf(priceList, choice.group);
  if (group.hidden) return { reason: 'hidden-group' };
  const options = group.options.map((option) => option.material);
  if (!options.includes(choice.material)) return { reason: 'no-such-option', options };
  const active = ruleFinder(priceList, design.choices)(choice);
  const offered = offeredUnder(group, active);
  if (offered.includes(choice.material)) return undefined;
  return { reason: 'not-offered', rules: active.map(({ rule }) => rule), offered };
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
  const possible = wanted.filter(({ group, material }) =>
    findGroup(priceList, group)?.options.some((option) => option.material === material),
  );
  const possibleFor = groupBy(possible, ({ group }) => group);
  const [possibleIn, wantedIn] = [slotFinder(possible), slotFinder(wanted)];
  const choices = startDesign(priceList, packageCode).choices.map((start) => {
    const { appliesToAll, hidden } = groupOf(priceList, start.group);
    const kept = appliesToAll ? possibleFor.get(start.group)?.[0] : possibleIn(start);
    const special = hidden ? undefined : wantedIn(start)?.special;
    return { ...start, material: (kept ?? start).material, ...(special && { special }) };
  });
  const design = settle(priceList, { package: packageCode, choices });
  const heldIn = slotFinder(design.choices);
  const lost = wanted.filter((choice) => {
    const held = heldIn(choice);
    if (choice.special) return !held?.special;
    return !isHidden(priceList, choice.group) && held?.material !== choice.material;
  });
  return { design, lost };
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
