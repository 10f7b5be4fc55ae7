import { slotFinder } from '../../domain/design/design';
import { describeLines, type Line } from '../../domain/design/lines';
import type { Work } from '../state';
import { lockedLines } from './held-layout';

/** The open design in words, as the server will describe it in the order. */
export function linesOf({ layout, design, saved }: Work): Line[] {
  // An agreed line outlives its slot, and an offer's may never have had one.
  const slotIn = slotFinder(design.choices);
  const outside = lockedLines(layout).filter((line) => !slotIn(line));
  return [...describeLines(layout, design, saved?.specials ?? []), ...outside];
}
