import { firstOf } from '../../domain/by-code';
import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { indexRows } from './row-index';

/** For each replaced material, the one at the end of its chain. */
export type Successors = Map<string, string>;

/**
 * A material's `replaced_by` must be able to take its place everywhere, and lead somewhere. It
 * gives none while any is refused.
 */
export function checkSuccessors({ materials, options }: Sheets, findings: Findings): Successors {
  const successors = new Map(
    materials.rows.map(({ values }) => [values.material, values.replaced_by]),
  );
  const offered = indexRows(options, 'group', 'material');
  const inCircles = new Set<string>();
  const lastOf: Successors = new Map();
  let isSound = true;

  for (const row of materials.rows) {
    const { material, replaced_by: successor } = row.values;
    if (material === undefined || successor === undefined || inCircles.has(material)) continue;
    const place = row.place('replaced_by');

    // A Set's iterator also visits what is added while it runs.
    const chain = new Set([material]);
    for (const code of chain) chain.add(successors.get(code) ?? code);
    if (successors.get([...chain].at(-1)) === material) {
      chain.forEach((code) => inCircles.add(code));
      const names = [...chain, material].map(quoted).join(' → ');
      findings.refuse(place, cause('successor-circle', { names }));
      isSound = false;
      continue;
    }
    lastOf.set(material, firstOf([...chain].slice(-1)));
    for (const { material: option, group } of options.rows.map(({ values }) => values)) {
      if (option !== material || group === undefined || offered.mayHave(group, successor)) continue;
      const values = { group: quoted(group), material: quoted(successor) };
      findings.refuse(place, cause('successor-not-offered', values));
      isSound = false;
    }
  }
  return isSound ? lastOf : new Map<string, string>();
}
