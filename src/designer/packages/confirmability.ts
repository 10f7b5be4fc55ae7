import type { Holdings } from '../../contract/saved-packages';
import { whyUnorderable, type Unorderable } from '../../domain/design/lines';
import type { Obstacle } from '../../domain/order/standing';
import { hasUnsavedChanges } from '../design/unsaved';
import type { Work } from '../state';
import { stageOffer, withStandardInOverdue } from './stage-offer';

export type Confirmability = 'ready' | 'confirmed' | 'unsaved' | 'not-own' | Unorderable | Obstacle;

/** Whether the open package can be confirmed, or else the first thing that is missing. */
export function confirmability(work: Work, holdings: Holdings): Confirmability {
  const { standing } = holdings;
  const isUnsaved = hasUnsavedChanges(work);
  if (work.saved?.order && !isUnsaved) return 'confirmed';
  if (standing.obstacle && !standing.from_paper) return standing.obstacle;
  if (isUnsaved) return 'unsaved';
  if (work.saved?.co_buyer) return 'not-own';
  const offer = stageOffer(work, holdings);
  // What is in an overdue stage gives way to the standard, which the dialog offers.
  if (withStandardInOverdue(work, offer, holdings)) return 'ready';
  return whyUnorderable(offer.lines) ?? 'ready';
}
