import { cause, type Cause, type CauseCode } from '../causes/cause';
import { COLUMN_CAUSES } from '../causes/tables';
import { fieldOf } from '../writing/columns';

/** One of our columns as a cause names it: in the reader's words, if we have any. */
export function inWords(role: string): Cause | string {
  const code = `column-${role === 'layouts' ? 'layout' : fieldOf(role)}`;
  return code in COLUMN_CAUSES ? cause(code as CauseCode) : role;
}
