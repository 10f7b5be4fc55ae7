import { LOCALES } from '../../src/domain/language';

/** The element's own box, which the loader holds open until the element is defined. */
export const BOX_STYLES =
  ':host{display:block;width:100%;height:100svh;min-height:280px}:host([hidden]){display:none}' +
  // Where a box shrinks to its content, this asks for all the width there is, and can give it all up.
  ':host::before{content:"";display:grid;grid-template-columns:minmax(0,100vw)}';

/** A page with a hash router of its own has `#/…` too. */
export function hasOurRoute(): boolean {
  return new RegExp(`^#/((${LOCALES.join('|')})([/?]|$)|.*apartment_layout_id)`).test(
    location.hash,
  );
}

/** Within a window's height of being seen. Someone who came by a link of ours is on the way. */
export function isNear(element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return hasOurRoute() || (width > 0 && top < 2 * innerHeight && bottom > -innerHeight);
}

export function observeNearing(onNear: (element: Element) => void): IntersectionObserver {
  return new IntersectionObserver(
    (entries) => {
      const near = entries.find(({ isIntersecting }) => isIntersecting);
      if (near) onNear(near.target);
    },
    { rootMargin: '100% 0px' },
  );
}
