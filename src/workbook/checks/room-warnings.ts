import { groupBy } from '../../domain/by-code';
import type { Scene } from '../../domain/catalogue/catalogue';
import { cause } from '../causes/cause';
import { suggestIfNear } from '../nearest';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { keyOf } from './row-index';

const MOST_NAMED = 10;

type GroupRow = Sheets['groups']['rows'][number];

/**
 * Points out rooms that will not look as their author expects. It takes the rows at their word,
 * so it is for workbooks without problems. `scenes` go by what the rooms sheet calls them.
 */
export function warnOfRooms(
  sheets: Sheets,
  scenes: ReadonlyMap<string, Scene>,
  findings: Findings,
): void {
  const { rooms, groups, quantities } = sheets;
  const groupRows = new Map(groups.rows.map((row) => [row.values.group, row]));
  const slotsByRoom = groupBy(quantities.rows, ({ values }) =>
    keyOf([values.layout ?? '', values.room ?? '']),
  );
  const surfacesInUse = new Set([...scenes.values()].flatMap((scene) => scene.surfaces));
  const [strayGroups, drawnGroups] = [new Set<GroupRow>(), new Set<GroupRow>()];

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
      if (scene.surfaces.includes(surface)) drawnGroups.add(groupRow);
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

  warnOfLooks(sheets, drawnGroups, findings);
  for (const row of strayGroups) {
    const { surface = '' } = row.values;
    findings.warn(
      row.place('surface'),
      cause('unknown-surface', { surface: quoted(surface) }, suggestIfNear(surface, surfacesInUse)),
    );
  }
}

/** A buyer would choose an oak door, and go on seeing a white one. */
function warnOfLooks(
  { materials, options }: Sheets,
  drawn: Set<GroupRow>,
  findings: Findings,
): void {
  const bare = new Set(
    materials.rows.flatMap(({ values: { material, swatch, color, replaced_by } }) =>
      (swatch ?? color ?? replaced_by) ? [] : material,
    ),
  );
  const offered = groupBy(options.rows, ({ values }) => values.group);
  for (const row of drawn) {
    const names = (offered.get(row.values.group) ?? []).flatMap(({ values: { material = '' } }) =>
      bare.has(material) ? quoted(material) : [],
    );
    if (names.length === 0) continue;
    const listed = [...names.slice(0, MOST_NAMED), ...(names[MOST_NAMED] ? ['…'] : [])];
    findings.warn(row.place('surface'), cause('no-look', { names: listed.join(', ') }));
  }
}
