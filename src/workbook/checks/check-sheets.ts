import type { Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { checkCompleteness } from './completeness';
import { checkCounts } from './counts';
import { checkDuplicates } from './duplicates';
import { checkOnRequest } from './on-request';
import { checkPatterns } from './patterns';
import { checkPriceRange } from './price-range';
import { checkReferences } from './references';
import { checkRoomBook } from './room-book';
import { checkRouteCodes } from './route-codes';
import { checkRules } from './rules';
import { checkStages } from './stages';
import { checkSuccessors } from './successors';
import { checkUnits } from './units';

/** Everything that takes more than one cell to see. */
export function checkSheets(sheets: Sheets, findings: Findings): void {
  // References go first: the other checks pass over the codes that these have refused.
  checkReferences(sheets, findings);
  checkDuplicates(sheets, findings);
  checkCompleteness(sheets, findings);
  checkRouteCodes(sheets, findings);
  checkRules(sheets, findings);
  const successors = checkSuccessors(sheets, findings);
  checkCounts(sheets, successors, findings);
  checkOnRequest(sheets, successors, findings);
  checkPatterns(sheets, findings);
  checkStages(sheets, findings);
  checkRoomBook(sheets, findings);
  checkUnits(sheets, findings);
  checkPriceRange(sheets, findings);
}
