import type { Acting } from '../../accounts/acting';
import { findPackage, isCompanyPackage, type FoundPackage } from '../find-package';
import { listPackages } from './list-packages';

/**
 * Takes a company's package for the user's card of it, which may be a co-buyer's order. Without an
 * apartment layout, that is the only confirmed card, or else the only card.
 */
export async function findListed(
  acting: Acting,
  id: number,
  apartmentLayoutId?: number,
): Promise<FoundPackage> {
  const cards = (isCompanyPackage(acting, id) ? await listPackages(acting) : [])
    .filter(({ placement }) => placement.id === (apartmentLayoutId ?? placement.id))
    .filter(({ start }) => start.id === id)
    .filter(
      ({ start, saved }) => !saved || (saved.name === null && saved.design.package === start.code),
    );
  const confirmed = cards.filter(({ saved }) => saved?.order);
  const [only, ...others] = confirmed.length > 0 ? confirmed : cards;
  return only && others.length === 0 ? only : findPackage(acting, id, apartmentLayoutId);
}
