import { MAX_ID } from '../../../contract/values';

/**
 * The API names a saved package like a company's, and a special solution like an option. The
 * catalogue's ids stay below this one and the users' begin with it, and the tables check both.
 */
export const FIRST_SAVED_ID = 1_000_000_001;

/** Where the ids of offers' special solutions and files begin, clear of saved packages' own. */
export const FIRST_OFFERED_ID = 2_000_000_000;

/** An id that no row has stands in for numbers that the database could not compare. */
export function asId(idOrCode: string | number): number | undefined {
  if (!/^\d+$/.test(String(idOrCode))) return undefined;
  return Number(idOrCode) > MAX_ID ? 0 : Number(idOrCode);
}
