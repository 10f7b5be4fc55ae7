import { findSlot, piecesOf, type Design } from './design';

export interface Shown {
  /** A null material stands for the group at count 0. */
  shownFor: {
    group: string;
    material: string | null;
    /** Drawn if no other of its group is, as for an agreed material that has left the catalogue. */
    standsIn?: true;
  } | null;
}

/** The overlays that show a room as designed. One that is shown for no option is always drawn. */
export function shownOverlays<Overlay extends Shown>(
  overlays: readonly Overlay[],
  room: string,
  design: Design,
): Overlay[] {
  const isChosen = ({ shownFor }: Shown): boolean => {
    const choice = shownFor && findSlot(design.choices, { room, group: shownFor.group });
    return !!choice && shownFor.material === (piecesOf(choice) > 0 ? choice.material : null);
  };
  const chosen = overlays.filter(isChosen);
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
