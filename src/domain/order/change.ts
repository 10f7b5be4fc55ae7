import { firstOf, groupBy } from '../by-code';
import { groupOf, successorOf, type PriceList } from '../catalogue/price-list';
import {
  countRefusal,
  isAgreedSpecial,
  isOption,
  startDesign,
  withWish,
  type Refusal,
  type Wish,
} from '../design/choose';
import {
  findSlot,
  isSameChoice,
  plainChoice,
  slotFinder,
  SPECIAL_MATERIAL,
  type Choice,
  type PlainChoice,
  type SlotAddress,
  type SlotOption,
} from '../design/design';
import { timesCount } from '../design/lines';
import { fitPins } from '../design/pins';
import type { Decimal } from '../money';
import { basisFinderOf, lineCents } from '../design/quote';
import {
  offeredUnder,
  ruleFinder,
  startingCount,
  startingMaterial,
  type ActiveRule,
} from '../design/rules';
import type { SheetLine } from './order';
import type { Amendment } from './revisions';

type Replacing = Pick<Amendment, 'lines' | 'replaced'>;

/** What a change needs to know of an agreed line. */
export interface AgreedChoice extends PlainChoice {
  /** The package that its stage was agreed under. */
  package?: string;
  /** Present if it can keep its price under another count. */
  basis?: object;
}

export interface Changeable {
  /** Today's, without agreed lines. */
  priceList: PriceList;
  agreed: readonly AgreedChoice[];
  openGroups: readonly string[];
  /** For a slot that does not know its package. */
  standardPackage: string;
}

export type ChangeRefusal = Refusal | { reason: 'still-open' };

export type ChangeResult =
  | { ok: true; /** The slots that it sets. */ changed: Choice[] }
  | { ok: false; wish: Wish; refusal: ChangeRefusal };

/** Only the count or the pins differ, so it keeps all that it was priced from. */
export function keepsPrice(old: AgreedChoice | undefined, { material }: SlotOption): boolean {
  return old?.basis !== undefined && old.count > 0 && old.material === material;
}

/**
 * Applies wishes to agreed slots in order. Another slot moves only if they change which rules are
 * active on it, so a rule that the catalogue has gained since moves nothing by itself.
 */
export function applyChange(changeable: Changeable, wishes: readonly Wish[]): ChangeResult {
  const { priceList, agreed, openGroups, standardPackage } = changeable;
  const agreedIn = slotFinder(agreed);
  const isOpen = (slot: SlotAddress): boolean => !agreedIn(slot) && openGroups.includes(slot.group);
  // A slot that is not in the order holds nothing until a wish adds it.
  const before = startDesign(priceList, standardPackage).choices.map((start) =>
    plainChoice(agreedIn(start) ?? { ...start, count: 0, pins: [] }),
  );

  let choices: Choice[] = before;
  const removable = removableLines(priceList, agreed);
  const removed = removable.filter((line) => findSlot(wishes, line)?.count === 0);
  for (const wish of wishes) {
    if (wish.count === 0 && findSlot(removed, wish)) continue;
    const held = findSlot(choices, wish);
    if (!held || isOpen(held)) {
      return { ok: false, wish, refusal: { reason: held ? 'still-open' : 'no-such-slot' } };
    }
    if (wish.special && wish.material === SPECIAL_MATERIAL) {
      const special = { ...held, material: SPECIAL_MATERIAL, count: 1, pins: [] };
      const wished = choices.map((choice) => (choice === held ? special : { ...choice }));
      choices = withRulesRun(changeable, choices, wished, isOpen);
      continue;
    }
    const refusal = refusalOf(priceList, choices, held, wish, agreedIn(held));
    if (refusal) return { ok: false, wish, refusal };
    const earlier = choices;
    const wished = withWish(priceList, earlier, held, { ...wish, special: undefined }).map(
      (choice, at) => {
        const old = earlier[at] as Choice;
        const isSpecial = old.count > 0 && isAgreedSpecial(priceList, old);
        // What has left the catalogue has a price only where it is agreed.
        const hasPrice = isOption(priceList, choice) || keepsPrice(agreedIn(old), choice);
        const stays = old !== held && (isOpen(old) || isSpecial || !hasPrice);
        return { ...(stays ? old : choice) };
      },
    );
    choices = withRulesRun(changeable, earlier, wished, isOpen);
  }
  const beforeIn = slotFinder(before);
  const differing = choices.filter((choice) => !isSameChoice(choice, beforeIn(choice)));
  const isBuilt = (choice: Choice): boolean => choice.count > 0 || beforeIn(choice)?.count !== 0;
  // The option that waits in a slot at count 0 follows the rules, but is no change by itself.
  const isRuled = (choice: Choice): boolean =>
    agreedIn(choice) !== undefined && !wishes.some(({ group }) => group === choice.group);
  const changed = differing.filter((choice) => isBuilt(choice) || isRuled(choice));
  const gone = removed.map((line) => plainChoice({ ...line, count: 0, pins: [] }));
  return { ok: true, changed: [...(changed.some(isBuilt) ? changed : []), ...gone] };
}

/** An offer's own lines, and those whose slot has left the workbook. They can only be taken out. */
export function removableLines<Line extends AgreedChoice>(
  { slots }: PriceList,
  agreed: readonly Line[],
): Line[] {
  const slotOf = slotFinder(slots);
  return agreed.filter((line) => !slotOf(line) && keepsPrice(line, line));
}

/** Without the slots that hold nothing before and after, at the same cents. */
export function shownChange({ lines, replaced }: Replacing): Replacing {
  const [oldIn, newIn] = [slotFinder(replaced), slotFinder(lines)];
  const isShown = (slot: SlotAddress): boolean => {
    const [old, line] = [oldIn(slot), newIn(slot)];
    return old?.count !== 0 || line?.count !== 0 || old.cents !== line.cents;
  };
  return { lines: lines.filter(isShown), replaced: replaced.filter(isShown) };
}

function refusalOf(
  priceList: PriceList,
  choices: Choice[],
  held: Choice,
  wish: Wish,
  old: AgreedChoice | undefined,
): Refusal | undefined {
  const group = groupOf(priceList, held.group);
  // One that the workbook has gained since can enter the order in no other way.
  if (group.hidden && old) return { reason: 'hidden-group' };
  const { material = held.material } = wish;
  const range = material === SPECIAL_MATERIAL ? { ...group, maxCount: 1 } : group;
  const refusal = countRefusal(range, held, wish);
  if (refusal ?? (material === held.material && keepsPrice(old, held))) return refusal;

  const options = group.options.map((option) => option.material);
  if (!options.includes(material)) return { reason: 'no-such-option', options };
  const active = ruleFinder(priceList, choices)(held);
  const offered = offeredUnder(group, active);
  if (offered.includes(material) || wish.count === 0) return undefined;
  return { reason: 'not-offered', rules: active.map(({ rule }) => rule), offered };
}

/** It changes `choices`, which are its own copies. */
function withRulesRun(
  { priceList, agreed, standardPackage }: Changeable,
  earlier: Choice[],
  choices: Choice[],
  isOpen: (slot: SlotAddress) => boolean,
): Choice[] {
  const agreedIn = slotFinder(agreed);
  const [rulesBefore, rulesNow] = [ruleFinder(priceList, earlier), ruleFinder(priceList, choices)];
  const named = (active: ActiveRule[]): string => JSON.stringify(active.map(({ rule }) => rule));
  const byGroup = groupBy(choices, ({ group }) => group);
  for (const group of priceList.groups) {
    for (const choice of byGroup.get(group.code) ?? []) {
      const active = rulesNow(choice);
      const isMoved = named(active) !== named(rulesBefore(choice));
      if (isMoved && !isOpen(choice) && choice.material !== SPECIAL_MATERIAL) {
        const start = agreedIn(choice)?.package ?? standardPackage;
        const offered = offeredUnder(group, active);
        const wanted = group.hidden ? startingMaterial(group, start) : choice.material;
        const stands = offered.includes(successorOf(priceList, wanted)) || active.length === 0;
        choice.material = stands ? wanted : firstOf(offered);
        if (group.hidden) choice.count = active.length > 0 ? 1 : startingCount(group, start);
      }
      choice.pins = group.marks
        ? fitPins(choice.pins, choice.count)
        : choice.pins.slice(0, choice.count);
    }
  }
  return choices;
}

/** Only if `keepsPrice`. Asking for a fourth socket does not reprice the first three. */
export function recounted(old: SheetLine, { count, pins }: PlainChoice): SheetLine {
  const basis = old.basis as NonNullable<SheetLine['basis']>;
  const isDropped =
    count === 0 && (basis.includedCents !== 0 || old.replaces !== null || old.cents === 0);
  return {
    ...old,
    count,
    pins,
    quantity: timesCount(basis.quantity, count),
    cents: lineCents(basis, count),
    isDropped,
    replaces: isDropped
      ? (old.replaces ?? { material: old.material, name: old.name })
      : old.replaces,
  };
}

/** An agreed line as the next buyers get it: at no cost, and with itself as what is included. */
export function resold(priceList: PriceList, old: SheetLine, vatToday: Decimal): SheetLine {
  const { material, name, count, special, offer } = old;
  const today = pieceToday(priceList, old);
  // A discount was the earlier buyers' own, and the next must not pay for losing it.
  const pieceCents = today ?? Math.max(0, old.basis?.pieceCents ?? 0);
  const creditPercent = old.basis?.creditPercent ?? '0';
  const quantity = old.basis?.quantity ?? old.quantity;
  return {
    ...old,
    cents: 0,
    vat: today === undefined ? old.vat : vatToday,
    // An offer's files are often its quotation. Staff still find them in the request.
    special: special && offer !== undefined ? { ...special, files: [] } : special,
    isDropped: false,
    replaces: null,
    allowance: undefined,
    basis: {
      pieceCents,
      includedCents: count * pieceCents,
      creditPercent,
      hasAllowance: false,
      quantity,
    },
    ownIncluded: { material, name, count, pieceCents },
  };
}

/** A line that was priced today, in a slot where a resale has said what is included. */
export function afterResale(
  priceList: PriceList,
  line: SheetLine,
  { ownIncluded }: SheetLine,
): SheetLine {
  if (!ownIncluded || !line.basis) return line;
  const { material, name, count } = ownIncluded;
  const includedCents = ownIncludedCents(priceList, line, ownIncluded);
  const basis = { ...line.basis, includedCents, hasAllowance: false };
  const isDropped = line.count === 0 && count > 0;
  const replaces =
    count > 0 && (isDropped || material !== line.material) ? { material, name } : null;
  const cents = lineCents(basis, line.count);
  return { ...line, basis, cents, isDropped, replaces, allowance: undefined, ownIncluded };
}

export function ownIncludedCents(
  priceList: PriceList,
  line: SheetLine,
  { material, count, pieceCents }: NonNullable<SheetLine['ownIncluded']>,
): number {
  const meant = { ...line, material: successorOf(priceList, material) };
  return count * (pieceToday(priceList, meant) ?? pieceCents);
}

/** Nothing if the catalogue has no price for it any more. */
function pieceToday(
  priceList: PriceList,
  { room, group, material }: PlainChoice,
): number | undefined {
  const option = { room, group, material };
  if (!findSlot(priceList.slots, option) || !isOption(priceList, option)) return undefined;
  return basisFinderOf(priceList)({ ...option, count: 1 }).pieceCents ?? undefined;
}
