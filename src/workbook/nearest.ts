import { distance } from 'fastest-levenshtein';
import { cause, explain, type Cause } from './causes/cause';
import { quoted } from './problem';

/** Smaller is nearer. A change of letter case counts for less than any other. */
function gap(a: string, b: string): number {
  const edits = distance(a.toLowerCase(), b.toLowerCase());
  if (withoutZeros(a) === withoutZeros(b)) return Math.min(edits, 0.5);
  return edits;
}

/** Spreadsheets turn `0017` into `17` and `90.750` into `90,75`. */
export function withoutZeros(code: string): string {
  return code.replace(/^0+|(?<=[.,]\d*)0+$/g, '').replace(',', '.');
}

export function isNear(a: string, b: string): boolean {
  return gap(a, b) <= Math.ceil(Math.max(a.length, b.length) / 3);
}

/** Stricter than `isNear`, since it refuses: `gross` is near `gloss`, but is no slip of it. */
export function isSlipOf(written: string, name: string): boolean {
  const edits = distance(written, name);
  const letters = (text: string): string => [...text].sort().join('');
  if (edits === 3) return name.length >= 14;
  if (edits === 2) return name.length >= 8 || letters(written) === letters(name);
  return edits === 0 || (edits === 1 && (name.length >= 6 || written.length !== name.length));
}

function nearest(wanted: string, known: Iterable<string>): string | undefined {
  let best: { code: string; gap: number } | undefined;
  for (const code of known) {
    const candidate = { code, gap: gap(wanted, code) };
    if (!best || candidate.gap < best.gap) best = candidate;
  }
  return best?.code;
}

/** A hint that names the nearest code, however far it is. */
export function nearestHint(wanted: string, known: Iterable<string>): Cause[] {
  const code = nearest(wanted, known);
  if (code === undefined) return [];
  return [cause(isNear(wanted, code) ? 'did-you-mean' : 'nearest', { name: quoted(code) })];
}

/** The same as an English sentence to append. */
export function suggestNearest(wanted: string, known: Iterable<string>): string {
  return nearestHint(wanted, known)
    .map((hint) => ` ${explain(hint, 'en')}`)
    .join('');
}

/** For names that may well be unknown on purpose: only a likely slip gets a hint. */
export function suggestIfNear(wanted: string, known: Iterable<string>): Cause[] {
  return nearestHint(wanted, known).filter(({ code }) => code === 'did-you-mean');
}
