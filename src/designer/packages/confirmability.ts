import type { Holdings } from '../../contract/saved-packages';
import { whyUnorderable, type Unorderable } from '../../domain/design/lines';
import type { Obstacle } from '../../domain/order/standing';
import { hasUnsavedChanges } from '../design/unsaved';
import type { Work } from '../state';
import { linesOf } from './lines';

export type Confirmability = 'ready' | 'confirmed' | 'unsaved' | Unorderable | Obstacle;

/** Whether the open package can be confirmed, or else the first thing that is missing. */
export function confirmability(work: Work, { standing }: Holdings): Confirmability {
  const isUnsaved = hasUnsavedChanges(work);
  if (work.saved?.order && !isUnsaved) return 'confirmed';
  if (standing.obstacle) return standing.obstacle;
  if (isUnsaved) return 'unsaved';
  return whyUnorderable(linesOf(work)) ?? 'ready';
}
