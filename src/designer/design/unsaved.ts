import type { OrderView } from '../../contract/saved-packages';
import { isChanged } from '../../domain/design/choose';
import { differingChoices, findSlot, isSameDesign } from '../../domain/design/design';
import { encodeDesign } from '../../domain/design/link';
import type { Source, Work } from '../state';

/** Whether the design differs from the package that was opened, saved or the company's. */
export function hasUnsavedChanges({ layout, design, saved }: Work): boolean {
  return saved ? !isSameDesign(design, saved.design) : isChanged(layout.priceList, design);
}

/** Also choices in another planning variant's rooms, which no save of this one holds. */
export function hasAnythingToLose(work: Work): boolean {
  return hasUnsavedChanges(work) || Boolean(work.elsewhere?.length);
}

/** A user's own package is saved over. Anything else is saved as a new one. */
export function savesInPlace({ saved }: Work): boolean {
  return saved !== undefined && saved.custom && !saved.order && !saved.co_buyer;
}

/** A confirmed package is shown as it was frozen, until staff try other choices in it. */
export function shownOrder(work: Work): OrderView | undefined {
  return work.saved?.order && !hasUnsavedChanges(work) ? work.saved.order : undefined;
}

export function sourceOf({ layout, design, saved, source }: Work): Source | undefined {
  if (!saved) return source;
  const specials = differingChoices(design.choices, saved.design.choices).flatMap((choice) => {
    const id = findSlot(saved.specials, choice)?.id;
    return id ? `${choice.special ? '' : 'no'}${id}` : [];
  });
  const base = encodeDesign(layout.priceList, saved.design);
  return { id: saved.id, layoutId: layout.id, base, specials };
}
