import { groupBy } from '../../domain/by-code';
import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { startingOptions } from './package-starts';
import type { Successors } from './successors';

/** A design with a price on request cannot be confirmed, so only a buyer's own choice may bring one. */
export function checkOnRequest(sheets: Sheets, successors: Successors, findings: Findings): void {
  const flagged = sheets.materials.rows.filter(({ values }) => values.on_request);
  if (flagged.length === 0) return;
  for (const row of flagged.filter(({ values }) => values.unit_price !== undefined)) {
    findings.refuse(row.place('unit_price'), cause('priced-on-request'));
  }
  const onRequest = new Set(flagged.flatMap(({ values }) => values.material ?? []));

  const options = groupBy(sheets.options.rows, ({ values }) => values.group ?? '');
  const forced = new Set<unknown>();
  for (const row of sheets.rules.rows) {
    const { then_group: group = '', then_materials: named = [] } = row.values;
    const offered = named.map((material) => successors.get(material) ?? material);
    const first = options.get(group)?.find(({ values }) => offered.includes(values.material ?? ''));
    const material = first?.values.material ?? '';
    if (!onRequest.has(material)) continue;
    forced.add(first);
    const refusal = cause('rule-on-request', { material: quoted(material) });
    findings.refuse(row.place('then_materials'), refusal);
  }

  const hidden = new Set(
    sheets.groups.rows.filter(({ values }) => values.hidden).map(({ values }) => values.group),
  );
  const starts = sheets.packages.rows.flatMap(({ values: { package: code } }) =>
    code === undefined ? [] : { code, rows: new Set(startingOptions(sheets, successors, code)) },
  );
  for (const row of sheets.options.rows) {
    const { material = '' } = row.values;
    // A package that gets it through a refused rule needs no second problem.
    if (!onRequest.has(material) || forced.has(row)) continue;
    const names = starts
      .flatMap(({ code, rows }) => (rows.has(row) ? quoted(code) : []))
      .join(', ');
    if (names) {
      const refusal = cause('starts-on-request', { material: quoted(material), names });
      findings.refuse(row.place('packages'), refusal);
    } else if (hidden.has(row.values.group)) {
      const refusal = cause('hidden-on-request', { material: quoted(material) });
      findings.refuse(row.place('material'), refusal);
    }
  }
}
