import type { Package } from '../../domain/catalogue/catalogue';
import { packageOrDefault } from '../../domain/design/choose';
import type { Text } from '../../domain/language';
import { refusalOf, type PackageAction } from '../../domain/order/package-states';
import { isStaffAlone, type Acting } from '../accounts/acting';
import { asId, FIRST_SAVED_ID } from '../base/database/id-ranges';
import { ApiError } from '../base/http/api-error';
import { findPlacement, findPlacements, type Placement } from '../catalogue/placements';
import type { Stored, StoredCatalogue } from '../catalogue/stored-catalogue';
import { isHeld, loadCoBuyersDrafts } from './held-packages';
import { loadPackages, withId } from './load-packages';
import { inEveryLanguage } from './package-name';
import type { StoredPackage, StoredSpecial } from './stored-package';

/** A company's package or a saved one, in one apartment layout. */
export interface FoundPackage {
  placement: Placement;
  /** The company's package itself, or the one that the saved package builds on today. */
  start: Stored<Package>;
  saved?: StoredPackage;
}

export type FoundSaved = Required<FoundPackage>;

export function placeSaved(placement: Placement, saved: StoredPackage): FoundSaved {
  return { placement, saved, start: startOf(placement.catalogue, saved.design.package) };
}

export function titleOf({ start, saved }: FoundPackage): Text {
  if (saved?.name) return inEveryLanguage(saved.name);
  return saved?.order?.sheet.packageName ?? start.name;
}

/** The package with this code, or else the default one. */
export function startOf({ packages }: StoredCatalogue, code?: string): Stored<Package> {
  return packageOrDefault(packages, code);
}

/** What an apartment gets if nobody confirms: the included package, or else the default one. */
export function standardPackage(catalogue: StoredCatalogue): Stored<Package> {
  return startOf(catalogue, catalogue.project.includedPackage);
}

/** A package that the caller may see. A company's package needs `apartmentLayoutId`. */
export async function findPackage(
  acting: Acting,
  id: number,
  apartmentLayoutId?: number,
): Promise<FoundPackage> {
  if (id >= FIRST_SAVED_ID) {
    const found = await findSaved(acting, id);
    if (found.placement.id === (apartmentLayoutId ?? found.placement.id)) return found;
    throw new ApiError('package-not-found');
  }
  if (apartmentLayoutId === undefined) {
    if (!isCompanyPackage(acting, id)) throw new ApiError('package-not-found');
    throw new ApiError('invalid-request', 'apartment_layout_id');
  }
  const placement = await findPlacement(acting, apartmentLayoutId);
  const start = placement.catalogue.packages.find((candidate) => candidate.id === id);
  if (!start) throw new ApiError('package-not-found');
  return { placement, start };
}

/** A saved package that the caller may see. One that they may not is as good as missing. */
export async function findSaved(acting: Acting, id: number): Promise<FoundSaved> {
  const [stored] = await loadPackages(acting.db, withId(asId(id) ?? 0));
  const saved = stored && (await asSeenBy(acting, stored));
  if (saved) {
    const [placement] = await findPlacements(acting, [saved.apartmentLayoutId]);
    if (placement) return placeSaved(placement, saved);
  }
  throw new ApiError('package-not-found');
}

/** A special solution of a package that the caller may see. */
export async function findSpecial(
  acting: Acting,
  id: number,
): Promise<FoundSaved & { special: StoredSpecial }> {
  const row = await acting.db
    .selectFrom('special_solutions')
    .select('package_id')
    .where('id', '=', asId(id) ?? 0)
    .executeTakeFirst();
  const found = await findSaved(acting, row?.package_id ?? 0);
  const special = found.saved.specials.find((candidate) => candidate.id === id);
  if (!special) throw new ApiError('package-not-found');
  return { ...found, special };
}

/** The acting user's own custom package, if its state allows the action. */
export async function findOwn(
  acting: Acting,
  id: number,
  action: PackageAction,
): Promise<FoundSaved> {
  if (isCompanyPackage(acting, id)) throw new ApiError('package-not-custom');
  const found = await findSaved(acting, id);
  requireAction(acting, action, found.saved);
  requireOwner(acting, found.saved);
  return found;
}

export function requireAction(acting: Acting, action: PackageAction, saved: StoredPackage): void {
  const refusal = refusalOf(action, {
    state: saved.order ? 'confirmed' : 'saved',
    isCustom: saved.name !== null,
    byStaff: acting.byStaff,
  });
  if (refusal) throw new ApiError(refusal);
}

/** Staff may see any package, but change a client's only with that client selected. */
export function requireOwner({ user }: Acting, saved: StoredPackage): void {
  if (saved.userId !== user.id) throw new ApiError('package-not-found');
}

export function isCompanyPackage({ catalogues }: Acting, id: number): boolean {
  return catalogues.some(({ packages }) => packages.some((candidate) => candidate.id === id));
}

async function asSeenBy(acting: Acting, saved: StoredPackage): Promise<StoredPackage | undefined> {
  if (isStaffAlone(acting) || isHeld(acting, saved)) return saved;
  const drafts = await loadCoBuyersDrafts(acting, saved.apartmentLayoutId);
  return drafts.find(({ id }) => id === saved.id);
}
