import type { CardLine, Held, RoomCard } from '../../../documents/cards/room-card';
import type { ListLine } from '../../../documents/orders/order-list';
import { firstOf, groupBy, once } from '../../../domain/by-code';
import { planForPins, plansOf } from '../../../domain/catalogue/plans';
import { slotFinder } from '../../../domain/design/design';
import type { Line } from '../../../domain/design/lines';
import { LOCALES, textIn, type Text } from '../../../domain/language';
import { shownChange } from '../../../domain/order/change';
import type { OrderRecord, PictureKey } from '../../../domain/order/order';
import { newCodeOf } from '../../../domain/order/purchases';
import { orderOf } from '../../../domain/order/revisions';
import { stageOf } from '../../../domain/order/stages';
import { hashOf } from '../../base/hash';
import type { ApartmentLayout, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { fittedRecipe, recipeKey } from '../../pictures/recipes';
import { linesOf, standardFinder, unknownStages, type Home } from '../apartment-lines';

const NOTHING: Held = { name: {}, count: 0 };

const materialsOf = once(
  ({ materials }: StoredCatalogue) => new Map(materials.map((one) => [one.code, one])),
);

/** Without a stage, of all of them. */
export function cardOf(catalogue: StoredCatalogue, home: Home, stage?: string): RoomCard {
  const { apartment, order, place } = home;
  const isOnCard = (line: Line): boolean =>
    stage === undefined || stageOf(catalogue, line) === stage;
  // A change to the kitchen does not outdate the tiler's card.
  const revision = order?.revisions.findLast(
    (record) =>
      record.stages.some(({ code }) => code === stage) || linesSetBy(record).some(isOnCard),
  );
  const newest = stage === undefined ? order?.revisions.at(-1) : revision;
  const [standardOf, beforeOf] = [standardDifference(home), changeBy(newest, home)];
  const lines = linesOf(home)
    .filter(isOnCard)
    .map((line) => ({ line, standard: standardOf(line), before: beforeOf(line) }))
    .filter(({ line, standard, before }) => line.count > 0 || standard || before);

  const known = [...(order?.sheet.rooms ?? []), ...(place?.layout.rooms ?? [])];
  const rooms = [...groupBy(lines, ({ line }) => line.room)].map(([code, inRoom]) => ({
    code,
    name: firstOf(inRoom).line.roomName,
    numbers: known.find((room) => room.code === code)?.numbers ?? [],
    lines: inRoom.map(({ line, ...marks }): CardLine => ({
      ...shown(line),
      ...marks,
      orderedAs: newCodeOf(line, materialsOf(catalogue).get(line.material)),
    })),
  }));
  const { code, name } = order?.sheet.layout ?? (place as ApartmentLayout).layout;
  const hasPins = lines.some(({ line }) => line.pins.some(({ at }) => at));
  return {
    ...{ building: apartment.building, number: apartment.number, floor: apartment.floor },
    ...{ layout: { code, name }, rooms, plan: planOf(home, hasPins) },
    isIncomplete: unknownStages(catalogue, home).some((one) => (stage ?? one) === one),
    ...(newest && {
      orderId: order?.id,
      revision: { number: newest.number, date: newest.confirmedOn },
    }),
  };
}

/** Of all that a fitter goes by. A translation or a new swatch does not outdate a card. */
export function cardDigest({
  building,
  number,
  layout,
  orderId,
  revision,
  rooms,
  plan,
}: RoomCard): string {
  const lines = rooms.flatMap(({ code, lines }) =>
    lines.map((line) => [
      ...[code, line.group, line.count, line.isProvisional, line.pins.map(({ number }) => number)],
      line.count > 0 && [
        builtOf(line),
        line.manufacturer,
        line.productCode,
        line.orderedAs,
        line.special?.files,
      ],
      line.count > 0 &&
        [line.name, line.finishing, line.special?.description ?? {}].map(inOneLanguage),
    ]),
  );
  return hashOf(
    JSON.stringify([building, number, layout.code, orderId, revision?.number, plan, lines]),
  );
}

function inOneLanguage(text: Text): string {
  return textIn(text, firstOf(LOCALES));
}

function linesSetBy({ kind, sheet: { lines }, replaced }: OrderRecord): Line[] {
  return kind === 'change' ? shownChange({ lines, replaced }).lines : lines;
}

function heldBy(line: Held | undefined): Held {
  return line ? { name: line.name, count: line.count } : NOTHING;
}

/** Gives the standard where a line is something else. */
function standardDifference({ place }: Home): (line: ListLine) => Held | undefined {
  const standardIn = place && standardFinder(place);
  return (line) => {
    if (!standardIn) {
      // Its layout has left the workbook, so only the order knows.
      if (line.replaces) return { name: line.replaces.name, count: 1 };
      return line.special || line.cents !== 0 ? NOTHING : undefined;
    }
    const standard = standardIn(line);
    const isSameCount = line.count === (standard?.count ?? 0);
    const isSame = isSameCount && (line.count === 0 || line.material === standard?.material);
    return isSame ? undefined : heldBy(standard);
  };
}

/** Gives what the card had before this revision, where that was something else. */
function changeBy(
  revision: OrderRecord | undefined,
  home: Home,
): (line: ListLine) => Held | undefined {
  const { order } = home;
  if (!order || !revision || revision.number === 1) return () => undefined;
  const earlier = orderOf(order.id, order.revisions.slice(0, revision.number - 1));
  const beforeIn = slotFinder(linesOf({ ...home, order: earlier }));
  const builtIn = (line: ListLine | undefined): string =>
    line?.count ? JSON.stringify([builtOf(line), line.special?.id]) : '';
  return (line) => (builtIn(line) === builtIn(beforeIn(line)) ? undefined : heldBy(beforeIn(line)));
}

function builtOf(
  line: Pick<CardLine, 'material' | 'count' | 'quantity' | 'unit' | 'pins'>,
): unknown {
  const { material, count, quantity, unit, pins } = line;
  return [material, count, quantity, unit, pins.map(({ at, note }) => [at, note])];
}

function shown(line: ListLine): CardLine {
  const { group, groupName, material, name, finishing, manufacturer, productCode } = line;
  const { count, quantity, unit, color, swatch, pins, special, description, status } = line;
  return {
    ...{ group, groupName, material, name, finishing, manufacturer, productCode },
    ...{ count, quantity, unit, color, swatch, pins, isProvisional: status === 'provisional' },
    special: special && { description, files: special.files.map(({ file }) => file) },
  };
}

/** Pins go on the plan that the order has, since they were placed on that. */
function planOf({ order, place }: Home, hasPins: boolean): PictureKey | undefined {
  const today = (place ? plansOf(place.layout) : []).map(({ kind, file }) => ({
    kind,
    picture: recipeKey(fittedRecipe(file, 'plan')),
  }));
  const ordered = order?.sheet.plans ?? [];
  if (hasPins) return (planForPins(ordered) ?? planForPins(today))?.picture;
  const plans = [...today, ...ordered];
  return (plans.find(({ kind }) => kind === 'apartment') ?? planForPins(plans))?.picture;
}
