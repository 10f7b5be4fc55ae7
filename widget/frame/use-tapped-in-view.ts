import { useLayoutEffect, type RefObject } from 'react';

/** On a narrow screen a card takes its height from the list, where the tapped option may have been. */
export function useTappedInView(card: RefObject<HTMLElement | null>, subject: unknown): void {
  useLayoutEffect(() => {
    const root = card.current?.getRootNode() as ShadowRoot | undefined;
    // Safari gives a tapped radio button no focus.
    const tapped =
      root?.activeElement?.closest('[part=option]') ?? root?.querySelector('[part=option]:hover');
    const list = tapped?.closest('[part=groups]');
    if (!tapped || !list) return;
    const hidden = tapped.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
    if (hidden > 0) list.scrollBy({ top: hidden, behavior: 'instant' });
  }, [card, subject]);
}
