import { atom, type WritableAtom } from 'nanostores';
import { groupOf } from '../../domain/catalogue/price-list';
import { choose, startDesign, type Wish } from '../../domain/design/choose';
import {
  findSlot,
  isSameDesign,
  isSameSlot,
  type Choice,
  type Design,
  type SlotOption,
} from '../../domain/design/design';
import { afterTap } from '../../domain/design/option-prices';
import { fitPins } from '../../domain/design/pins';
import { offeredMaterials } from '../../domain/design/rules';
import type { Navigation } from '../routing/navigation';
import type { Work } from '../state';
import { ruleChanges, takenAway, type RuleChange } from './rule-effects';
import { hasAnythingToLose } from './unsaved';

/** Something about the design that the buyer did not ask for, and should know. */
export type Notice =
  | { kind: 'rules'; changes: RuleChange[]; availableAgain: SlotOption[] }
  /** `merged` and `deleted`: what became of the open package in another browser. */
  | { kind: 'package' | 'merged' | 'deleted' }
  /** The pins have come along to a planning variant with other plans. */
  | { kind: 'pins' }
  /** The apartment's order has fixed another planning variant. */
  | { kind: 'variant' }
  | { kind: 'outdated'; lost: Choice[] }
  /** The buyer has an order, saved packages or the route of an unsaved design for this apartment. */
  | { kind: 'earlier'; draft?: string };

export interface Choosing {
  $notice: WritableAtom<Notice | undefined>;
  /** Sets a slot's option, count or pins. What is refused changes nothing. */
  choose: (wish: Wish) => void;
  /** Several at once, with no notice. Gives the way to take them back. */
  chooseAll: (wishes: Wish[]) => () => void;
  choosePackage: (code: string) => void;
  /** Takes back the action that the notice is about. */
  undo: () => void;
  dismissNotice: () => void;
  /** Forgets the design before this one. */
  reset: (notice: Notice | undefined) => void;
}

export function createChoosing(
  { $state, moveAhead, settle }: Navigation,
  onChange: (before: Work) => void,
): Choosing {
  const $notice = atom<Notice | undefined>();
  /** The buyer's choices that rules have taken, until they are offered back or chosen over. */
  let displaced: SlotOption[] = [];
  let previous: { work: Work; displaced: SlotOption[] } | undefined;

  /** The design before a run of taps on one slot, so that one tap too many loses no pin. */
  let tapped: { slot: Wish; before: Design } | undefined;

  function withEarlierPins({ layout, design: held }: Work, wish: Wish, design: Design): Design {
    if (wish.pins || !tapped || !isSameSlot(tapped.slot, wish))
      tapped = wish.pins ? undefined : { slot: wish, before: held };
    const { appliesToAll } = groupOf(layout.priceList, wish.group);
    const choices = design.choices.map((choice) => {
      const isTapped = choice.group === wish.group && (appliesToAll || choice.room === wish.room);
      const pins =
        isTapped && !choice.special && findSlot(tapped?.before.choices ?? [], choice)?.pins;
      return pins && pins.length > 0 ? { ...choice, pins: fitPins(pins, choice.count) } : choice;
    });
    return { ...design, choices };
  }

  function apply(
    next: Partial<Work>,
    nowDisplaced: SlotOption[],
    notice?: Notice,
    isTap = false,
  ): void {
    const { work, isSaving } = $state.get();
    if (!work || isSaving) return;
    previous = notice && { work, displaced };
    displaced = nowDisplaced;
    $notice.set(notice);
    const { design = work.design, saved, source, elsewhere } = next;
    const change = { work: { ...work, design, saved, source, elsewhere } };
    moveAhead(change, () => onChange(work));
    if (!isTap) settle();
  }

  // What a rule did is old news in the next room. Lost choices can be taken back there too.
  $state.listen(({ page, holdings }, before) => {
    // An undo must not bring back a package as it was before the server last spoke.
    const isStale = holdings !== before?.holdings && previous?.work.saved;
    if (isStale || (page !== before?.page && $notice.get()?.kind === 'rules')) {
      previous = undefined;
      $notice.set(undefined);
    }
  });

  return {
    $notice,

    choose(wish) {
      const { work } = $state.get();
      if (!work) return;
      const { priceList } = work.layout;
      const result = choose(priceList, work.design, wish);
      if (!result.ok) return;
      const design = withEarlierPins(work, wish, result.design);
      if (isSameDesign(work.design, design)) return;

      const changes = ruleChanges(priceList, work.design, design, wish.group);
      const shown = $notice.get();
      // Restoring one of several leaves the others on offer.
      const onOffer = shown?.kind === 'rules' ? shown.availableAgain : [];
      const waiting = [
        ...displaced,
        ...(onOffer.some((one) => one === wish) ? onOffer : []),
      ].filter((earlier) => {
        const { material, count } = findSlot(design.choices, earlier) ?? {};
        const isChosenOver =
          wish.material !== undefined &&
          earlier.group === wish.group &&
          (earlier.room === wish.room || groupOf(priceList, wish.group).appliesToAll);
        return material !== earlier.material && count !== 0 && !isChosenOver;
      });
      const availableAgain = waiting.filter((earlier) =>
        offeredMaterials(priceList, design.choices, earlier).includes(earlier.material),
      );
      const taken = takenAway(priceList, work.design, changes).filter(
        (one) => !findSlot(waiting, one),
      );
      apply(
        { ...work, design },
        [...waiting.filter((one) => !availableAgain.includes(one)), ...taken],
        changes.length + availableAgain.length > 0
          ? { kind: 'rules', changes, availableAgain }
          : undefined,
        // A stepper or a pin builds on what its view shows, which therefore must not lag.
        wish.count === undefined && !wish.pins,
      );
    },

    chooseAll(wishes) {
      const work = $state.get().work as Work;
      const design = wishes.reduce(
        (held, wish) => afterTap(work.layout.priceList, held, wish),
        work.design,
      );
      apply({ ...work, design }, []);
      return () => apply({ ...$state.get().work, design: work.design }, []);
    },

    choosePackage(code) {
      const { work } = $state.get();
      if (!work) return;
      const losesChoices = hasAnythingToLose(work);
      if (!losesChoices && !(work.saved ?? work.source) && work.design.package === code) return;
      tapped = undefined;
      const design = startDesign(work.layout.priceList, code);
      apply({ design }, [], losesChoices ? { kind: 'package' } : undefined);
    },

    undo() {
      if (previous) apply(previous.work, previous.displaced);
    },

    dismissNotice: () => $notice.set(undefined),

    reset(notice) {
      displaced = [];
      previous = tapped = undefined;
      $notice.set(notice);
    },
  };
}
