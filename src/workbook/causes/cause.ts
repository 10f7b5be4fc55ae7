import type { Locale } from '../../domain/language';
import { say, valuesIn } from '../../messages/wording';
import { ARCHIVE_CAUSES } from './archives';
import { CHECK_CAUSES } from './checks';
import { DRAFT_CAUSES } from './drafts';
import { FILE_CAUSES } from './files';
import { SHEET_CAUSES } from './sheets';
import { COLUMN_CAUSES, TABLE_CAUSES } from './tables';
import { VALUE_CAUSES } from './values';

/** Each cause's wording, with `{name}` where a value goes. */
const CAUSES = {
  ...ARCHIVE_CAUSES,
  ...SHEET_CAUSES,
  ...VALUE_CAUSES,
  ...CHECK_CAUSES,
  ...FILE_CAUSES,
  ...DRAFT_CAUSES,
  ...TABLE_CAUSES,
  ...COLUMN_CAUSES,
};

export type CauseCode = keyof typeof CAUSES;

/** What is wrong, in no language yet. It is plain data, so it can be stored and sent. */
export interface Cause {
  code: CauseCode;
  values: Record<string, string | number | Cause | undefined>;
  /** Sentences that follow, such as a suggestion. */
  hints: Cause[];
}

export function cause(code: CauseCode, values: Cause['values'] = {}, hints: Cause[] = []): Cause {
  return { code, values, hints };
}

export function explain({ code, values, hints }: Cause, language: Locale): string {
  const filled = [...valuesIn(CAUSES[code].message)].map((name) => {
    const value = values[name];
    if (value === undefined) throw new Error(`The cause "${code}" lacks its ${name}`);
    return [name, typeof value === 'object' ? explain(value, language) : value] as const;
  });
  const sentence = say(CAUSES[code], language, Object.fromEntries(filled));
  return [sentence, ...hints.map((hint) => explain(hint, language))].join(' ');
}

/** Such as `a or b or c`. */
export function joined(
  code: 'or' | 'and',
  [first = '', ...rest]: (Cause | string)[],
): Cause | string {
  return rest.length === 0 ? first : cause(code, { first, rest: joined(code, rest) });
}
