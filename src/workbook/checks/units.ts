import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';

const LENGTH_OR_AREA = /^(?:sq|[mcdk]?m[23]?$|ft|yd|in2?$|[мс]м2?$)/;

/** A room has one quantity for a group, so a price per pack would be multiplied by the area. */
export function checkUnits({ materials, options, groups }: Sheets, findings: Findings): void {
  const pricedUnits = new Map(
    materials.rows.flatMap(
      ({ values: { material, unit, unit_price, install_price, on_request } }) =>
        unit && (on_request || Number(unit_price) || Number(install_price))
          ? [[material, unit]]
          : [],
    ),
  );
  const plain = (unit: string): string => unit.normalize('NFKC').toLowerCase();
  const measured = new Map<string | undefined, { material: string; unit: string }>();
  for (const { group, material = '' } of options.rows.map(({ values }) => values)) {
    const unit = pricedUnits.get(material);
    if (!unit || measured.has(group) || !LENGTH_OR_AREA.test(plain(unit))) continue;
    measured.set(group, { material, unit });
  }

  for (const row of options.rows) {
    const { group, material = '' } = row.values;
    const [unit, other] = [pricedUnits.get(material), measured.get(group)];
    if (group === undefined || !unit || !other || plain(unit) === plain(other.unit)) continue;
    findings.refuse(
      row.place('material'),
      cause('mixed-units', {
        group: quoted(group),
        material: quoted(material),
        unit: quoted(unit),
        other: quoted(other.material),
        otherUnit: quoted(other.unit),
      }),
    );
  }

  const firstUses = new Map<string, { group: string; unit: string }>();
  for (const row of groups.rows) {
    const { group, measure } = row.values;
    const unit = measured.get(group)?.unit;
    if (!group || !measure || !unit) continue;
    const first = firstUses.get(measure) ?? { group, unit };
    firstUses.set(measure, first);
    if (plain(first.unit) === plain(unit)) continue;
    const values = {
      unit: quoted(unit),
      other: quoted(first.group),
      otherUnit: quoted(first.unit),
    };
    findings.warn(row.place('measure'), cause('measure-units', values));
  }
}
