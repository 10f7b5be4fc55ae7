import type { BodyOf } from '../../contract/endpoints';
import { byCode, firstOf, groupBy } from '../../domain/by-code';
import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { countRefusal, withWish, type Wish } from '../../domain/design/choose';
import {
  findSlot,
  plainChoice,
  slotFinder,
  type Choice,
  type Design,
  type PlainChoice,
  type SlotOption,
} from '../../domain/design/design';
import { hasTooManyPins, MAX_PINS } from '../../domain/design/pins';
import { offeredUnder, ruleFinder, settle, type ActiveRule } from '../../domain/design/rules';
import { ApiError } from '../base/http/api-error';
import { designOf, type PackageDesign } from './package-design';

type Selection = NonNullable<BodyOf<'savePackage'>['selections']>[number];

/** An option or a special solution that a request selects, with any count and pins. */
type Selected = SlotOption & Wish;

export interface SelectedDesign {
  design: Design;
  /** What a save stores: also what lies beneath the agreed lines, for if the order is voided. */
  asSent: Design;
}

/** Lays a request's selections over a design, and refuses any that the result does not offer. */
export function applySelections(start: PackageDesign, selections: Selection[]): SelectedDesign {
  const { priceList } = start;
  const beneath = priceList.agreed ? designOf(start.source).design : start.design;
  const withOpenOf = (design: Design, choices: Choice[]): Choice[] => {
    const choiceIn = slotFinder(design.choices);
    return choices.map((own) => (priceList.agreed?.lineIn(own) ? own : (choiceIn(own) ?? own)));
  };
  const before = withOpenOf(start.design, beneath.choices);
  const slotsOf = groupBy(before, ({ room }) => room);
  const selected = selections.map((selection) => readSelection(start, slotsOf, selection));
  const options = selected.filter((choice) => !choice.special);
  const optionsOf = groupBy(options, ({ group }) => group);
  const selectedIn = slotFinder([...selected.filter(({ special }) => special), ...options]);

  const choices = before.map((held) => {
    const wished = wishedChoice(priceList, optionsOf.get(held.group) ?? [], held);
    const { special } = selectedIn(held) ?? held;
    return special ? { ...wished, special } : wished;
  });
  const slotIn = slotFinder(priceList.slots);
  const design = settle(priceList, { ...start.design, choices: choices.filter(slotIn) });
  const asSent = { ...design, choices: withOpenOf(design, choices) };
  if (hasTooManyPins(asSent.choices))
    throw new ApiError('invalid-request', `pins: max ${MAX_PINS}`);

  const [heldIn, rulesOn] = [slotFinder(design.choices), ruleFinder(priceList, design.choices)];
  // Sources come first, so the fault that is named is not the result of another.
  for (const option of priceList.groups.flatMap(({ code }) => optionsOf.get(code) ?? [])) {
    if (!slotIn(option) || priceList.agreed?.lineIn(option)) continue;
    // Beneath a special solution an option only fills the picture, and at count 0 not even that.
    if (!heldIn(option)?.special && option.count !== 0)
      checkOffered(priceList, rulesOn(option), option);
  }
  return { design, asSent };
}

function readSelection(
  { apartmentLayout: { catalogue, layout }, specials }: PackageDesign,
  slotsOf: Map<string, Choice[]>,
  { tab_id, selection_id, ...pieces }: Selection,
): Selected {
  const room = layout.rooms.find(({ id }) => id === tab_id)?.code;
  if (room === undefined) throw new ApiError('not-offered', `tab_id ${tab_id}`);

  for (const { group, material } of slotsOf.get(room) ?? []) {
    const option = byCode(catalogue.groups, group).options.find(({ id }) => id === selection_id);
    if (option) return { room, group, material: option.material, ...pieces };
    const special = findSlot(specials, { room, group });
    if (special?.id === selection_id && !byCode(catalogue.groups, group).hidden) {
      const { id, cents } = special;
      if ((pieces.count ?? 1) === 1) return { room, group, material, special: { id, cents } };
      return { room, group, material, ...pieces };
    }
  }
  throw new ApiError('not-offered', `${room}: selection_id ${selection_id}`);
}

/** What the selections in a slot's group make of it. They must not contradict each other. */
function wishedChoice(priceList: PriceList, options: Selected[], held: Choice): PlainChoice {
  const group = groupOf(priceList, held.group);
  const bearing = options.filter(({ room }) => group.appliesToAll || room === held.room);
  const [first] = bearing;
  if (!first) return plainChoice(held);

  const counted = bearing.find((one) => one.count !== undefined) ?? first;
  // Pins may be fewer than the pieces, so they never lower the count.
  const count =
    counted.count ?? Math.max(held.count, 1, ...bearing.map(({ pins }) => pins?.length ?? 0));
  const rival = bearing.find(
    (one) => one.material !== counted.material || (one.count ?? count) !== count,
  );
  if (rival) {
    const rule = group.appliesToAll ? '; applies_to_all' : '';
    throw new ApiError('not-offered', `${named(counted)} ≠ ${named(rival)}${rule}`);
  }
  const pins = bearing.find((one) => one.pins && one.room === held.room)?.pins;
  const wish = { material: first.material, count, pins };
  const refusal = countRefusal(group, held, wish);
  if (!refusal) return firstOf(withWish(priceList, [held], held, wish));
  const bounds =
    refusal.reason === 'no-such-count'
      ? `count: ${refusal.least}–${refusal.most}`
      : `pins: max ${group.marks ? count : 0}`;
  throw new ApiError('not-offered', `${named(counted)}; ${bounds}`);
}

function checkOffered(priceList: PriceList, active: ActiveRule[], option: Selected): void {
  if (offeredUnder(groupOf(priceList, option.group), active).includes(option.material)) return;
  const rules = active.map(
    ({ rule }) =>
      `${rule.ifGroup}=${rule.ifMaterial} → ${rule.thenGroup}=${rule.thenMaterials.join('|')}`,
  );
  throw new ApiError('not-offered', [named(option), ...rules].join('; '));
}

function named({ room, group, material, count = 1 }: Selected): string {
  return `${room}/${group}=${material}${count === 1 ? '' : ` × ${count}`}`;
}
