import { byCode } from '../../domain/by-code';
import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { choose, defaultPackage, startDesign, visibleChoices } from '../../domain/design/choose';
import {
  findSlot,
  piecesOf,
  type Choice,
  type Design,
  type SlotOption,
} from '../../domain/design/design';
import { describeLines, type Line } from '../../domain/design/lines';
import { afterTap } from '../../domain/design/option-prices';
import { quote } from '../../domain/design/quote';
import type { Text } from '../../domain/language';
import type { Cents } from '../../domain/money';
import type { Work } from '../state';

/** A choice that costs more than the standard. */
export interface Upgrade {
  line: Line;
  /** Unless it holds for all rooms. */
  room?: Text;
  replacement: Line;
  /** What it forced, which goes back with it. */
  alongWith: Line[];
  /** The total falls by exactly this. */
  savedCents: Cents;
  /** To choose in this order. */
  wayBack: (SlotOption & { count: number })[];
}

/** `5000`, `5 000 €`, `5.000` or `4,999.50`. Nobody budgets in tenths of a cent. */
export function readSum(text: string): Cents | undefined {
  const plain = text.replace(/[\s'’]|€|eur(?:ot?)?|[.,][-–]/gi, '');
  const [, whole, cents = ''] =
    /^(\d{1,9}|\d{1,3}(?:[.,]\d{3}){1,2})(?:[.,](\d{1,2}))?$/.exec(plain) ?? [];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0'));
}

/** The dearest first. The standard is the included package, or else the one that designs begin with. */
export function upgradesOf({ layout, design, saved }: Work): Upgrade[] {
  const { priceList } = layout;
  const standard = startDesign(
    priceList,
    priceList.includedPackage ?? defaultPackage(layout.packages).code,
  );
  const total = quote(priceList, design).total_cents;
  const specials = saved?.specials ?? [];
  const lines = describeLines(layout, design, specials);
  const wishes = visibleChoices(priceList, design)
    // What was dropped is no upgrade, and must not come back with one.
    .filter((choice) => piecesOf(choice) > 0)
    .filter((choice) => !priceList.agreed?.lineIn(choice) && !isStandard(choice, standard))
    .map((choice) => {
      const { appliesToAll } = groupOf(priceList, choice.group);
      // One room's special solution gives way to what the other rooms have, and leaves them be.
      const wanted = appliesToAll && choice.special ? choice : findSlot(standard.choices, choice);
      const { room, group, material, count } = wanted as Choice;
      return {
        wish: { room, group, material, count },
        isEverywhere: appliesToAll && !choice.special,
      };
    })
    .filter(
      ({ wish, isEverywhere }, at, all) =>
        !isEverywhere ||
        at === all.findIndex((other) => other.isEverywhere && other.wish.group === wish.group),
    );
  const isAllowed = (wish: SlotOption): boolean => choose(priceList, design, wish).ok;
  const forced = wishes.map(({ wish }) => wish).filter((wish) => !isAllowed(wish));

  return wishes
    .filter(({ wish }) => !forced.includes(wish))
    .map(({ wish, isEverywhere }) => {
      const { after, freed } = withFreed(priceList, afterTap(priceList, design, wish), forced);
      return {
        line: findSlot(lines, wish) as Line,
        room: isEverywhere ? undefined : byCode(layout.rooms, wish.room).name,
        replacement: findSlot(describeLines(layout, after, specials), wish) as Line,
        alongWith: freed.map((one) => findSlot(lines, one) as Line),
        savedCents: total - quote(priceList, after).total_cents,
        wayBack: [wish, ...freed],
      };
    })
    .filter(({ savedCents }) => savedCents > 0)
    .sort((a, b) => b.savedCents - a.savedCents);
}

function isStandard(choice: Choice, standard: Design): boolean {
  const { material, count } = findSlot(standard.choices, choice) ?? choice;
  return !choice.special && choice.count === count && choice.material === material;
}

/** Takes back each forced choice that the rules have let go, which may let go another. */
function withFreed<Wish extends SlotOption>(
  priceList: PriceList,
  design: Design,
  forced: Wish[],
): { after: Design; freed: Wish[] } {
  const next = forced.find((wish) => choose(priceList, design, wish).ok);
  if (!next) return { after: design, freed: [] };
  const rest = forced.filter((wish) => wish !== next);
  const { after, freed } = withFreed(priceList, afterTap(priceList, design, next), rest);
  return { after, freed: [next, ...freed] };
}
