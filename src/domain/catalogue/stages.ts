import type { Group, Rule } from './catalogue';
import { sourcesFirst } from './rule-order';

/**
 * Each group's place in the building order of `stages`. One without a stage is in the last, unless
 * it is hidden and has rules: then it goes with the latest of their sources.
 */
export function stagePositions(
  stages: readonly string[],
  groups: readonly Pick<Group, 'code' | 'hidden' | 'stage'>[],
  rules: readonly Rule[],
): Map<string, number> {
  const last = Math.max(stages.length - 1, 0);
  const byCode = new Map(groups.map((group) => [group.code, group]));
  const positions = new Map<string, number>();
  for (const code of sourcesFirst([...byCode.keys()], rules)) {
    const { stage, hidden } = byCode.get(code) ?? {};
    const sources = rules.flatMap(({ ifGroup, thenGroup }) =>
      hidden && thenGroup === code ? (positions.get(ifGroup) ?? []) : [],
    );
    const unsaid = sources.length > 0 ? sources.reduce((a, b) => Math.max(a, b)) : last;
    positions.set(code, stage === undefined ? unsaid : stages.indexOf(stage));
  }
  return positions;
}
