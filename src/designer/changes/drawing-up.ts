import { atom, computed, type ReadableAtom } from 'nanostores';
import { OFFICE_CHANGE_PATHS } from '../../contract/office-change-paths';
import type { ChangeableOrder, PricedChangeView } from '../../contract/changes';
import type { BodyOf } from '../../contract/endpoints';
import type { ApartmentLayoutView } from '../../contract/start';
import { firstOf } from '../../domain/by-code';
import { groupOf } from '../../domain/catalogue/price-list';
import { isHidden, wishedCount, type Wish } from '../../domain/design/choose';
import { findSlot, isSameSlot, type Choice, type SlotAddress } from '../../domain/design/design';
import { fitPins } from '../../domain/design/pins';
import { applyChange, removableLines } from '../../domain/order/change';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { CallFailure } from '../api';
import type { Choosing, Notice } from '../design/choosing';
import { ruleChanges } from '../design/rule-effects';
import type { Work } from '../state';
import { agreedLines, unlockedWork, type AgreedLine } from './unlocked-work';

interface Base {
  changeable: ChangeableOrder;
  layout: ApartmentLayoutView;
}

export interface Draft extends Base {
  room: string;
  wishes: Wish[];
  /** The slots that the wishes set. */
  changed: Choice[];
  isFeeWaived: boolean;
}

export interface Pricing {
  /** The last answer, which stays in view while the next is on its way. */
  outcome?: Outcome<PricedChangeView>;
  isBusy: boolean;
}

/** A change while staff draw it up. It lives apart from any design, and only in this browser. */
export interface Drawing {
  $draft: ReadableAtom<Draft>;
  $work: ReadableAtom<Work>;
  $pricing: ReadableAtom<Pricing>;
  /** For the room screen, in place of the designer's own. */
  choosing: Choosing;
  goTo: (room: string) => void;
  /** For one of `removableIn`. */
  setRemoved: (line: SlotAddress, isRemoved: boolean) => void;
  waiveFee: (isWaived: boolean) => void;
  price: () => Promise<void>;
  /** Until then, or until it is sent, it is there again when the apartment's change is opened. */
  discard: () => void;
  /** At the amount that is shown, or not at all. */
  send: (how: Pick<BodyOf<'drawUpChange'>, 'for_buyer' | 'reason'>) => Promise<boolean>;
}

/** The agreed lines that the room screen cannot show, since they are in none of its groups. */
export function removableIn({ changeable, layout }: Base): AgreedLine[] {
  return removableLines(layout.priceList, agreedLines(changeable));
}

/** The same function as on the server, so what is shown is what the wishes will set. */
function changedBy({ changeable, layout }: Base, wishes: Wish[]): Choice[] | undefined {
  const { open_groups: openGroups, standard_package: standardPackage } = changeable;
  const result = applyChange(
    { priceList: layout.priceList, agreed: agreedLines(changeable), openGroups, standardPackage },
    wishes,
  );
  return result.ok ? result.changed : undefined;
}

/** The wishes that are still possible in the order as it now stands. */
function layOver(base: Base, wanted: Wish[]): Pick<Draft, 'wishes' | 'changed'> {
  const wishes: Wish[] = [];
  for (const wish of wanted) if (changedBy(base, [...wishes, wish])) wishes.push(wish);
  return { wishes, changed: changedBy(base, wishes) ?? [] };
}

/** A void or a resale ends the changes that were meant for the buyers before it. */
function saleOf({ changeable: { order } }: Base): string {
  return `${order.id} ${order.revisions.findLast(({ kind }) => kind === 'resale')?.number}`;
}

function keptText(draft: Draft): string | undefined {
  const { room, wishes, isFeeWaived, changed } = draft;
  if (changed.length === 0) return undefined;
  return JSON.stringify({ sale: saleOf(draft), room, wishes, isFeeWaived });
}

function openDraft(base: Base, text = '{}'): Draft {
  const rooms = changeableRooms(unlockedWork(base.layout, base.changeable, [], ''));
  const fresh = { ...base, room: firstOf(rooms).code, wishes: [], changed: [], isFeeWaived: false };
  try {
    const { sale, room, wishes, isFeeWaived } = JSON.parse(text) as Draft & { sale: string };
    if (sale !== saleOf(base)) return fresh;
    const isThere = rooms.some(({ code }) => code === room);
    return { ...fresh, ...layOver(base, wishes), ...(isThere && { room }), isFeeWaived };
  } catch {
    return fresh;
  }
}

/** Rooms in which nothing is agreed have nothing to change. */
export function changeableRooms({ layout }: Work): Work['layout']['rooms'] {
  const { priceList, rooms } = layout;
  const slots = priceList.slots.filter(({ group }) => !isHidden(priceList, group));
  const some = rooms.filter(({ code }) => slots.some(({ room }) => room === code));
  return some.length > 0 ? some : rooms;
}

export function createDrawingUp(
  context: FlowContext,
): (apartmentId: number) => Promise<Outcome<Drawing>> {
  return async (apartmentId) => {
    const base = await loadBase(context, apartmentId);
    return base.ok ? { ok: true, data: createDrawing(context, base.data) } : base;
  };
}

async function loadBase(context: FlowContext, id: number): Promise<Outcome<Base>> {
  const call = createCall(context, OFFICE_CHANGE_PATHS);
  const outcome = await call('GET', 'changeableOrder', { params: { id }, handles: 'all' });
  if (!outcome.ok) return outcome;
  const changeable = outcome.data;
  try {
    const { data } = await context.api.readPublic('start', {
      url: context.navigation.$state.get().company?.origin,
      layout: String(changeable.order.apartment_layout_id),
    });
    return { ok: true, data: { changeable, layout: data.layout as ApartmentLayoutView } };
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    return { ok: false, code: error.code, message: error.message };
  }
}

function createDrawing(context: FlowContext, base: Base): Drawing {
  const call = createCall(context, OFFICE_CHANGE_PATHS);
  const params = { id: base.layout.apartment.id };
  const { session, environment } = context;
  const key = `${session.key()}:change:${session.$session.get()?.user?.id}:${params.id}`;
  const $draft = atom(openDraft(base, environment.storage.read(key)));
  $draft.subscribe((draft) => environment.storage.write(key, keptText(draft)));
  const discard = (): void => void environment.storage.write(key, undefined);
  const $work = computed($draft, (draft) =>
    unlockedWork(draft.layout, draft.changeable, draft.changed, draft.room),
  );
  const $pricing = atom<Pricing>({ isBusy: false });
  const $notice = atom<Notice | undefined>();
  let previous: Wish[] = [];
  let latest = 0;

  function request(): BodyOf<'previewChange'> {
    const { changeable, wishes, isFeeWaived } = $draft.get();
    return { follows: changeable.follows, choices: wishes, waive_fee: isFeeWaived };
  }

  async function price(): Promise<void> {
    const attempt = ++latest;
    if ($draft.get().changed.length === 0) return $pricing.set({ isBusy: false });
    $pricing.set({ ...$pricing.get(), isBusy: true });
    const outcome = await call('POST', 'previewChange', {
      params,
      body: request(),
      handles: 'all',
    });
    if (attempt !== latest) return;
    if (!outcome.ok && outcome.code === 'changed-meanwhile' && (await catchUp())) return;
    $pricing.set({ outcome, isBusy: false });
  }

  async function catchUp(): Promise<boolean> {
    const fresh = await loadBase(context, params.id);
    if (!fresh.ok) return false;
    $notice.set(undefined);
    $draft.set({ ...$draft.get(), ...fresh.data, ...layOver(fresh.data, $draft.get().wishes) });
    await price();
    return true;
  }

  function take(wishes: Wish[]): boolean {
    const draft = $draft.get();
    const changed = changedBy(draft, wishes);
    if (!changed) return false;
    previous = draft.wishes;
    $draft.set({ ...draft, wishes, changed });
    void price();
    return true;
  }

  function choose(wish: Wish): void {
    const { wishes, changeable } = $draft.get();
    const { layout, design: before } = $work.get();
    const held = findSlot(before.choices, wish);
    if (!held) return;
    const { room, group, material = held.material, pins = held.pins } = wish;
    const { marks, appliesToAll } = groupOf(layout.priceList, group);
    const count = wishedCount(held, wish);
    const whole = { room, group, material, count, pins: marks ? fitPins(pins, count) : [] };
    // A run of taps on one slot is one wish, so what its rules moved comes back with it.
    const last = wishes.at(-1);
    const earlier = last && isSameSlot(last, wish) ? wishes.slice(0, -1) : wishes;
    // The way back to what the catalogue no longer offers is never to have left it.
    const others = wishes.filter(
      (one) => one.group !== group || (!appliesToAll && one.room !== room),
    );
    const isBack = findSlot(changeable.order.lines, wish)?.material === material;
    if (!take([...earlier, whole]) && !(isBack && take(others))) return;

    const after = $work.get();
    const changes = ruleChanges(after.layout.priceList, before, after.design, group);
    $notice.set(changes.length > 0 ? { kind: 'rules', changes, availableAgain: [] } : undefined);
  }

  const dismissNotice = (): void => $notice.set(undefined);
  void price();
  return {
    ...{ $draft, $work, $pricing, price, discard },
    choosing: {
      ...{ $notice, choose, dismissNotice, reset: dismissNotice },
      // A change has no package to start from, and no standard to go back to.
      choosePackage: dismissNotice,
      chooseAll: () => dismissNotice,
      undo() {
        dismissNotice();
        take(previous);
      },
    },
    goTo(room) {
      dismissNotice();
      $draft.set({ ...$draft.get(), room });
    },
    setRemoved({ room, group }, isRemoved) {
      dismissNotice();
      const others = $draft.get().wishes.filter((wish) => !isSameSlot(wish, { room, group }));
      take(isRemoved ? [...others, { room, group, count: 0 }] : others);
    },
    waiveFee(isFeeWaived) {
      $draft.set({ ...$draft.get(), isFeeWaived });
      void price();
    },
    async send(how) {
      const { outcome: shown, isBusy } = $pricing.get();
      if (!shown?.ok || isBusy) return false;
      const body = { ...request(), ...how, expected_amount_cents: shown.data.amount_cents };
      const outcome = await call('POST', 'drawUpChange', { params, body });
      if (outcome.ok) discard();
      // After a lost answer the same request must be sent again, which is safe.
      else if (outcome.code !== 'network') await catchUp();
      return outcome.ok;
    },
  };
}
