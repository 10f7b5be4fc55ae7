import { groupOf, successorOf, type PriceList } from '../catalogue/price-list';
import {
  findSlot,
  isSameSlot,
  slotFinder,
  type PlainChoice,
  type SlotAddress,
} from '../design/design';
import { offeredUnder, ruleFinder, type ActiveRule } from '../design/rules';
import type { RevisionKind } from './order';

export const CHANGE_STATES = ['waiting', 'accepted', 'declined', 'withdrawn', 'lapsed'] as const;

export type ChangeState = (typeof CHANGE_STATES)[number];

/** A slot that a change relies on. It lapses if a later revision sets that slot. */
export interface WatchedSlot extends SlotAddress {
  /** The change sets it itself. */
  isOwn?: true;
  /** Its rules lead here, and would have to move any material but these. */
  allows?: string[];
}

/** What a revision has set. A slot at count 0 has no material. */
export interface SetSlot extends SlotAddress {
  material?: string;
}

export interface LaterRevision {
  kind: RevisionKind;
  slots: SetSlot[];
}

/**
 * The slots that a change sets, their rules' sources, and the slots that its own rules narrow. An
 * agreed slot that it leaves standing may do so thanks to another rule, so that one's source too.
 */
export function watchedSlots(
  priceList: PriceList,
  agreed: readonly PlainChoice[],
  lines: readonly PlainChoice[],
): WatchedSlot[] {
  const [lineIn, agreedIn] = [slotFinder(lines), slotFinder(agreed)];
  const rulesWith = (choiceIn: typeof lineIn): ReturnType<typeof ruleFinder> =>
    ruleFinder(
      priceList,
      priceList.slots.map(
        (slot) => choiceIn(slot) ?? { ...slot, material: '', count: 0, pins: [] },
      ),
    );
  const rulesBefore = rulesWith(agreedIn);
  const rulesAfter = rulesWith((slot) => lineIn(slot) ?? agreedIn(slot));
  const named = (active: ActiveRule[]): string => JSON.stringify(active.map(({ rule }) => rule));
  const isTouched = (slot: SlotAddress): boolean =>
    named(rulesAfter(slot)) !== named(rulesBefore(slot));
  const standing = priceList.slots.filter((slot) => agreedIn(slot) && isTouched(slot));
  const sourceIn = slotFinder(
    [...lines, ...standing].flatMap((slot) => sourcesOf(priceList, slot)),
  );

  const others = priceList.slots.flatMap(({ room, group }): WatchedSlot | [] => {
    const slot = { room, group };
    if (lineIn(slot)) return [];
    const options = groupOf(priceList, group);
    const isShared = options.appliesToAll && lines.some((line) => line.group === group);
    if (isShared || sourceIn(slot)) return slot;
    if (!isTouched(slot)) return [];
    const active = rulesAfter(slot);
    if (options.hidden) return slot;
    const doubtful = active.length > 0 ? [] : onlyThanksTo(priceList, group, rulesBefore(slot));
    if (active.length + doubtful.length === 0) return [];
    const offered = offeredUnder(options, active).filter((one) => !doubtful.includes(one));
    const replaced = (priceList.successors ?? [])
      .map(([material]) => material)
      .filter((material) => offered.includes(successorOf(priceList, material)));
    return { ...slot, allows: [...offered, ...replaced] };
  });
  return [...lines.map(({ room, group }) => ({ room, group, isOwn: true as const })), ...others];
}

/** What these rules allow, and a rule from another source would forbid once they are gone. */
function onlyThanksTo({ rules }: PriceList, group: string, ended: ActiveRule[]): string[] {
  const others = rules.filter(
    (other) =>
      other.thenGroup === group && ended.every(({ rule }) => rule.ifGroup !== other.ifGroup),
  );
  return ended
    .flatMap(({ rule }) => rule.thenMaterials)
    .filter((material) => others.some(({ thenMaterials }) => !thenMaterials.includes(material)));
}

/** As in `ruleFinder`: a rule looks in the slot's own room if it can, and otherwise in all. */
function sourcesOf(priceList: PriceList, { room, group }: SlotAddress): SlotAddress[] {
  const { rules, slots } = priceList;
  const sources = rules.filter((rule) => rule.thenGroup === group).map((rule) => rule.ifGroup);
  return [...new Set(sources)].flatMap((source) => {
    const inRoom =
      !groupOf(priceList, group).appliesToAll && findSlot(slots, { room, group: source });
    return inRoom ? [inRoom] : slots.filter((slot) => slot.group === source);
  });
}

export function hasLapsed(
  watched: readonly WatchedSlot[],
  later: readonly LaterRevision[],
): boolean {
  const watchedIn = slotFinder(watched);
  const upsets = ({ material, ...slot }: SetSlot): boolean => {
    const found = watchedIn(slot);
    if (!found?.allows) return found !== undefined;
    return material !== undefined && !found.allows.includes(material);
  };
  return later.some(({ kind, slots }) => kind === 'resale' || slots.some(upsets));
}

/** A declined change needs nobody's attention once later revisions have set all its own slots. */
export function isSuperseded(
  watched: readonly WatchedSlot[],
  later: readonly LaterRevision[],
): boolean {
  const set = later.flatMap(({ slots }) => slots);
  return watched.every((slot) => !slot.isOwn || set.some((one) => isSameSlot(one, slot)));
}
