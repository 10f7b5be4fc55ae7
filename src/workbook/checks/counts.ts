import Big from 'big.js';
import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { startingOptions } from './package-starts';
import type { Successors } from './successors';

/** What groups say of counts, credits, allowances and marks. */
export function checkCounts(sheets: Sheets, successors: Successors, findings: Findings): void {
  const [project] = sheets.project.rows;
  const included = project?.values.included_package;
  const includesNothing = project && !included && !project.refused.has('included_package');
  for (const row of sheets.groups.rows) {
    const { hidden, marks, max_count = 1, allowance, credit_percent } = row.values;
    if (hidden && marks) findings.refuse(row.place('marks'), cause('hidden-marks'));
    if (hidden && max_count > 1) findings.warn(row.place('max_count'), cause('hidden-count'));
    if (!includesNothing) continue;
    if (allowance) findings.refuse(row.place('allowance'), cause('needs-included'));
    if (credit_percent) findings.warn(row.place('credit_percent'), cause('needs-included'));
  }
  if (included) checkAllowances(sheets, successors, included, findings);
  warnOfMarksWithoutPlan(sheets, findings);
}

/** What is included must cost nothing more, except where 0 says that all of it is charged. */
function checkAllowances(
  sheets: Sheets,
  successors: Successors,
  included: string,
  findings: Findings,
): void {
  const rows = sheets.groups.rows.filter(({ values }) => values.allowance !== undefined);
  const starts = rows.length > 0 ? startingOptions(sheets, successors, included) : undefined;
  if (!starts) return;
  const materials = new Map(sheets.materials.rows.map(({ values }) => [values.material, values]));
  const inRooms = new Set(sheets.quantities.rows.map(({ values }) => values.group));

  for (const row of rows) {
    const { group, allowance = '0' } = row.values;
    const place = row.place('allowance');
    const own = starts.filter(({ values }) => values.group === group);
    if (own.length === 0 && allowance !== '0' && inRooms.has(group)) {
      findings.warn(place, cause('idle-allowance', { package: quoted(included) }));
    }
    for (const { values: option } of own) {
      const { unit_price: price = '0', install_price } = materials.get(option.material) ?? {};
      const material = quoted(option.material ?? '');
      if (allowance === '0') {
        const isPartlyIncluded = Number(install_price) || Number(option.additional_price);
        if (isPartlyIncluded) findings.warn(place, cause('fitting-included', { material }));
      } else if (Big(allowance).lt(price)) {
        findings.refuse(place, cause('low-allowance', { allowance, material, price }));
      }
    }
  }
}

function warnOfMarksWithoutPlan({ groups, layouts, quantities }: Sheets, findings: Findings): void {
  const planless = new Set(
    layouts.rows
      .filter(
        ({ values, refused }) => !values.plan && !values.electrical_plan && refused.size === 0,
      )
      .map(({ values }) => values.layout),
  );
  for (const row of groups.rows.filter(({ values }) => values.marks && !values.hidden)) {
    const bare = quantities.rows.flatMap(({ values: { group, layout } }) =>
      layout && group === row.values.group && planless.has(layout) ? quoted(layout) : [],
    );
    if (bare.length === 0) continue;
    const names = [...new Set(bare)].join(', ');
    findings.warn(row.place('marks'), cause('marks-without-plan', { names }));
  }
}
