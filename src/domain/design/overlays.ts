import { once } from '../by-code';
import { piecesOf, slotFinder, type Design } from './design';

export interface Shown {
  /** A null material stands for the group at count 0. */
  shownFor: {
    group: string;
    material: string | null;
    /** Drawn if no other of its group is, as for an agreed material that has left the catalogue. */
    standsIn?: true;
  } | null;
  /** It is drawn only while all of these groups are at count 0. */
  without?: string[];
  /** It is another view of the room, and hides all that comes before it. */
  covers?: true;
}

const choicesOf = once(({ choices }: Design) => slotFinder(choices));

/** Null at count 0, and in a slot that the order has left out. */
function materialIn(design: Design, room: string, group: string): string | null {
  const choice = choicesOf(design)({ room, group });
  return choice && piecesOf(choice) > 0 ? choice.material : null;
}

/** The overlays that a choice may call up, with the counts as they are. */
export function overlaysInView<Overlay extends Shown>(
  overlays: readonly Overlay[],
  room: string,
  design: Design,
): Overlay[] {
  const possible = overlays.filter(({ without = [] }) =>
    without.every((group) => materialIn(design, room, group) === null),
  );
  return possible.slice(
    Math.max(
      0,
      possible.findIndex(({ covers }) => covers),
    ),
  );
}

/** The overlays that show a room as designed. One that is shown for no option is always drawn. */
export function shownOverlays<Overlay extends Shown>(
  all: readonly Overlay[],
  room: string,
  design: Design,
): Overlay[] {
  const overlays = overlaysInView(all, room, design);
  const chosen = overlays.filter(
    ({ shownFor }) => shownFor && shownFor.material === materialIn(design, room, shownFor.group),
  );
  return overlays.filter((overlay) => {
    const { shownFor } = overlay;
    if (!shownFor || chosen.includes(overlay)) return true;
    return shownFor.standsIn && !chosen.some((one) => one.shownFor?.group === shownFor.group);
  });
}

/** The pictures that, stacked in this order, show the room as designed. */
export function roomLayers<Picture>(
  room: {
    code: string;
    picture: { base: Picture; overlays: (Shown & { picture: Picture })[] } | null;
  },
  design: Design,
): Picture[] {
  if (!room.picture) return [];
  const overlays = shownOverlays(room.picture.overlays, room.code, design);
  return [room.picture.base, ...overlays.map((overlay) => overlay.picture)];
}
