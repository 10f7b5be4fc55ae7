import { groupBy } from '../domain/by-code';
import { cause } from './causes/cause';
import { problemAt, type Problem } from './problem';

/** Up to here, a list of the rows helps more than a count of them. */
const MOST_IDENTICAL = 20;
const MOST_ALIKE = 100;

interface Repeat {
  first: Problem;
  count: number;
  last?: number;
}

/** Says a mistake that runs down a column once, with a count. Takes them in reading order. */
export function withoutRepeats(problems: Problem[]): Problem[] {
  const single = problems.map((first) => ({ first, count: 1, last: first.row }));
  const distinct = counted(
    single,
    ({ cause }) => JSON.stringify([cause.code, cause.values]),
    MOST_IDENTICAL,
  );
  const kinds = counted(distinct, (problem) => problem.cause.code, MOST_ALIKE);
  return kinds.map(({ first, count, last }) => {
    if (count === 1) return first;
    const hints = [...first.cause.hints, cause('repeated', { count, last })];
    return problemAt(first, { ...first.cause, hints });
  });
}

function counted(repeats: Repeat[], kindOf: (problem: Problem) => string, most: number): Repeat[] {
  const keyOf = ({ first }: Repeat): string => `${first.sheet}\n${first.column}\n${kindOf(first)}`;
  const kinds = groupBy(repeats, keyOf);
  return repeats.flatMap((repeat) => {
    const kind = kinds.get(keyOf(repeat)) ?? [];
    if (kind.length <= most || repeat.last === undefined) return repeat;
    if (repeat !== kind[0]) return [];
    return {
      first: repeat.first,
      count: kind.reduce((sum, { count }) => sum + count, 0),
      last: kind.reduce((latest, { last = 0 }) => Math.max(latest, last), 0),
    };
  });
}
