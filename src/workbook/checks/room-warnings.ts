import { groupBy } from '../../domain/by-code';
import type { Scene } from '../../domain/catalogue/catalogue';
import { cause } from '../causes/cause';
import { suggestIfNear } from '../nearest';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { keyOf } from './row-index';

/**
 * Points out rooms that will not look as their author expects. It takes the rows at their word,
 * so it is for workbooks without problems. `scenes` go by what the rooms sheet calls them.
 */
export function warnOfRooms(
  { rooms, groups, quantities }: Sheets,
  scenes: ReadonlyMap<string, Scene>,
  findings: Findings,
): void {
  const groupRows = new Map(groups.rows.map((row) => [row.values.group, row]));
  const slotsByRoom = groupBy(quantities.rows, ({ values }) =>
    keyOf([values.layout ?? '', values.room ?? '']),
  );
  const surfacesInUse = new Set([...scenes.values()].flatMap((scene) => scene.surfaces));
  const strayGroups = new Set<(typeof groups.rows)[number]>();

  for (const row of rooms.rows) {
    const { layout = '', room = '', scene: sceneName = '', image } = row.values;
    const slots = slotsByRoom.get(keyOf([layout, room])) ?? [];
    if (slots.every((slot) => groupRows.get(slot.values.group)?.values.hidden)) {
      findings.warn(row.place('room'), cause('nothing-to-choose', { room: quoted(room) }));
    }

    const scene = image === undefined ? scenes.get(sceneName) : undefined;
    const drawnBy = new Map<string, string>();
    for (const slot of slots) {
      const groupRow = groupRows.get(slot.values.group);
      const { group = '', surface } = groupRow?.values ?? {};
      if (!scene || !groupRow || surface === undefined) continue;
      if (!surfacesInUse.has(surface)) strayGroups.add(groupRow);
      const rival = drawnBy.get(surface);
      if (rival === undefined) {
        drawnBy.set(surface, group);
      } else if (scene.surfaces.includes(surface)) {
        findings.warn(
          slot.place('group'),
          cause('shared-surface', {
            rival: quoted(rival),
            group: quoted(group),
            surface: quoted(surface),
          }),
        );
      }
    }
  }

  for (const row of strayGroups) {
    const { surface = '' } = row.values;
    findings.warn(
      row.place('surface'),
      cause('unknown-surface', { surface: quoted(surface) }, suggestIfNear(surface, surfacesInUse)),
    );
  }
}
