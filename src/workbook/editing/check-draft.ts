import { groupBy } from '../../domain/by-code';
import { cause, type Cause } from '../causes/cause';
import { findingsBrought } from '../merging/check-rows';
import type { Rows } from '../merging/cells';
import { problemAt, quoted, type Findings, type Problem } from '../problem';
import { isMeasure } from '../sheets/schemas';
import { columnsIn } from './type-cells';

/** The checks of publishing, in words for the screen, and what publishing would pass over. */
export function checkDraft(base: Rows, rows: Rows): Pick<Findings, 'problems' | 'warnings'> {
  const { problems, warnings } = findingsBrought(base, rows);
  return {
    problems: problems.map((problem) => problemAt(problem, onScreen(problem.cause))),
    warnings: [...idleGroups(rows), ...idleMeasures(rows), ...sameVariants(rows), ...warnings],
  };
}

function onScreen(reason: Cause): Cause {
  const { code, values, hints } = reason;
  if (code === 'no-options') return cause('group-without-options', values);
  if (code === 'unknown-code') return cause('not-in-project', values, hints);
  if (code !== 'bare-layout') return reason;
  return cause(values.sheet === 'rooms' ? 'layout-without-rooms' : 'layout-without-groups', values);
}

function idleGroups({ groups = [], quantities = [] }: Rows): Problem[] {
  const placed = new Set(quantities.map(({ group }) => group));
  // With no quantities at all, that is a problem already.
  if (placed.size === 0) return [];
  return groups.flatMap(({ group }, index) => {
    if (!group || placed.has(group)) return [];
    const place = { sheet: 'groups', row: index + 1, column: 'group', setting: String(group) };
    return problemAt(place, cause('group-in-no-room', { group: quoted(String(group)) }));
  });
}

function idleMeasures(rows: Rows): Problem[] {
  const asked = new Set(rows.groups?.map(({ measure }) => measure));
  return columnsIn('roombook', rows)
    .filter((column) => isMeasure('roombook', column) && !asked.has(column))
    .filter((column) => rows.roombook?.some((row) => row[column] !== undefined))
    .map((column) =>
      problemAt({ sheet: 'roombook', column }, cause('idle-measure', { measure: column })),
    );
}

/** A room book lists an apartment's rooms once, so its second layout begins as a copy of the first. */
function sameVariants({ apartments = [], layouts = [], quantities = [] }: Rows): Problem[] {
  const slots = groupBy(quantities, ({ layout }) => String(layout));
  const contentOf = (code: string): string | undefined =>
    slots
      .get(code)
      ?.map(({ room, group, quantity }) => JSON.stringify([room, group, quantity]))
      .join();
  const firstOf = new Map(
    apartments.flatMap((row) => {
      const [first = '', ...others] = (row.layouts ?? []) as string[];
      return others.map((other) => [other, first]);
    }),
  );
  return layouts.flatMap(({ layout }, index) => {
    const [other, first] = [String(layout), firstOf.get(String(layout))];
    if (!first || !slots.has(first) || contentOf(first) !== contentOf(other)) return [];
    const place = { sheet: 'layouts', row: index + 1, column: 'layout', setting: other };
    return problemAt(place, cause('same-variants', { first: quoted(first), other: quoted(other) }));
  });
}
