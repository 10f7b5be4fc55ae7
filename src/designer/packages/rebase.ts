import type { SavedPackage } from '../../contract/saved-packages';
import type { ApartmentLayoutView } from '../../contract/start';
import {
  packageOrDefault,
  restoreDesign,
  startDesign,
  visibleChoices,
  type RestoredDesign,
} from '../../domain/design/choose';
import {
  differingChoices,
  findSlot,
  isSameChoice,
  plainChoice,
  slotFinder,
  type Choice,
} from '../../domain/design/design';
import { decodeDesign, encodeDesign } from '../../domain/design/link';
import type { Notice } from '../design/choosing';
import { sourceOf } from '../design/unsaved';
import type { Source, Work } from '../state';

export interface Rebased {
  work: Pick<Work, 'layout' | 'design' | 'saved' | 'source'>;
  lost: Choice[];
}

/** The server restores a saved package in the same way, so both price the same design. */
function restoreSaved(layout: ApartmentLayoutView, saved: SavedPackage): RestoredDesign {
  return restoreDesign(
    layout.priceList,
    packageOrDefault(layout.packages, saved.package).code,
    saved.choices,
  );
}

/** A package as it stands today, with `changes` laid over it. */
export function workOn(
  layout: ApartmentLayoutView,
  base: SavedPackage | string,
  changes: Choice[] = [],
): Rebased {
  const saved = typeof base === 'string' ? undefined : base;
  const start =
    typeof base === 'string'
      ? restoreDesign(layout.priceList, packageOrDefault(layout.packages, base).code, [])
      : restoreSaved(layout, base);

  // Staff may have repriced or removed a special solution since it was chosen.
  const wanted = changes.map(({ special, ...choice }) => {
    const solution = findSlot(saved?.specials ?? [], choice);
    return special && solution
      ? { ...choice, special: { id: solution.id, cents: solution.cents } }
      : choice;
  });
  const { design, lost } = restoreDesign(layout.priceList, start.design.package, [
    ...wanted,
    ...start.design.choices,
  ]);
  const [isWanted, wantedIn] = [new Set(wanted), slotFinder(wanted)];
  return {
    work: { layout, design, saved: saved && { ...saved, design: start.design }, source: undefined },
    lost: [
      ...lost.filter((choice) => isWanted.has(choice)),
      ...start.lost.filter((choice) => !saved?.order && !wantedIn(choice)),
    ],
  };
}

/**
 * Lays what the buyer has changed over the package as it stands now, so that what another browser
 * saved meanwhile stays. `current` is the saved package, unless there is none or it is gone.
 */
export function rebase(
  held: Work,
  layout: Work['layout'],
  current: SavedPackage | undefined,
  { linked, keeps = () => true }: { linked?: Choice[]; keeps?: (choice: Choice) => boolean } = {},
): { work: Work; notice?: Notice } {
  const source = sourceOf(held);
  const isHere = source?.layoutId === layout.id;
  const changes = changesIn(held, current, linked);
  // A company's package may change or go, and must not take half of the buyer's design along.
  const isWhole = current ? !current.custom && changes.length > 0 : isHere || changes.length > 0;
  const kept = isWhole ? (linked ?? visibleChoices(held.layout.priceList, held.design)) : changes;
  const { work, lost } = workOn(layout, current ?? held.design.package, kept.filter(keeps));

  const wasSavedElsewhere = held.saved
    ? current?.custom && current.revision !== held.saved.revision
    : work.saved &&
      source?.base &&
      changes.length > 0 &&
      source.base !== encodeDesign(layout.priceList, work.saved.design);
  const kind = isHere && !current ? 'deleted' : isHere && wasSavedElsewhere ? 'merged' : undefined;
  return {
    work: { ...held, ...work, source: isHere || current ? undefined : source },
    notice: lost.length > 0 ? { kind: 'outdated', lost } : kind && { kind },
  };
}

function changesIn(held: Work, current: SavedPackage | undefined, linked?: Choice[]): Choice[] {
  const { layout, design, saved, source } = held;
  const { priceList } = layout;
  const start = startDesign(priceList, design.package);
  const visible = visibleChoices(priceList, design);
  if (saved || !current || !source) {
    const { choices } = saved?.design ?? start;
    return differingChoices(visible, choices).map((choice) =>
      merged(choice, saved && choices, current),
    );
  }

  const base = decodeDesign(source.base ?? '');
  // A very long link leaves out what its package gives.
  const whole = (choices: Choice[]): Choice[] => {
    const given = slotFinder(choices);
    return [...choices, ...visibleChoices(priceList, start).filter((choice) => !given(choice))];
  };
  // Without its special solutions a design may settle otherwise, so like is compared with like.
  const now = linked ? whole(linked) : visible;
  const then = !base
    ? []
    : linked
      ? whole(base.choices)
      : restoreDesign(priceList, design.package, base.choices).design.choices;
  const changed = new Set(differingChoices(now, then));
  return now
    .flatMap((choice) => withSpecial(choice, current, source, changed.has(choice)) ?? [])
    .map((choice) => merged(choice, then, current));
}

/** A new option here and a new count or pins elsewhere, or the other way round, both hold. */
function merged(mine: Choice, base: Choice[] = [], current?: SavedPackage): Choice {
  const [was, theirs] = [findSlot(base, mine), current?.custom && findSlot(current.choices, mine)];
  if (!was || !theirs || !theirs.count || [was, mine, theirs].some(({ special }) => special))
    return mine;
  if (mine.material === was.material) return { ...mine, material: theirs.material };
  return isSameChoice({ ...mine, material: was.material }, was)
    ? { ...theirs, material: mine.material }
    : mine;
}

/** One that the route does not name holds as it was saved, unless the buyer has changed its slot. */
function withSpecial(
  choice: Choice,
  saved: SavedPackage,
  { specials }: Source,
  isChanged: boolean,
): Choice | undefined {
  const special = findSlot(saved.specials, choice);
  if (special && specials.includes(String(special.id))) return { ...choice, special };
  if (special && specials.includes(`no${special.id}`)) return choice;
  const held = special && findSlot(saved.choices, choice);
  const holdsAsSaved =
    held?.special !== undefined && isSameChoice(plainChoice(held), plainChoice(choice));
  return isChanged && !holdsAsSaved ? choice : undefined;
}

/** Staff's names for rooms, over the workbook's. */
export function withRoomNames(
  layout: Work['layout'],
  names: Record<string, string>,
): Work['layout'] {
  const rooms = layout.rooms.map((room) => {
    const { originalName = room.name } = room;
    if (Object.hasOwn(names, room.code))
      return { ...room, originalName, name: { et: names[room.code] } };
    return room.name === originalName ? room : { ...room, name: originalName };
  });
  return rooms.every((room, at) => room === layout.rooms[at]) ? layout : { ...layout, rooms };
}
