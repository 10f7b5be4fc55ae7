import { findSlot, piecesOf, type Design } from './design';

interface Shown {
  shownFor: { group: string; material: string } | null;
}

/** The overlays that show a room as designed. One that is shown for no option is always drawn. */
export function shownOverlays<Overlay extends Shown>(
  overlays: readonly Overlay[],
  room: string,
  design: Design,
): Overlay[] {
  return overlays.filter(({ shownFor }) => {
    if (!shownFor) return true;
    const choice = findSlot(design.choices, { room, group: shownFor.group });
    return choice?.material === shownFor.material && piecesOf(choice) > 0;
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
