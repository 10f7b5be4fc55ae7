import type { BodyOf } from '../../contract/endpoints';
import { isSameDesign } from '../../domain/design/design';
import type { Acting } from '../accounts/acting';
import { findPlacement } from '../catalogue/placements';
import { applySelections, type SelectedDesign } from './apply-selections';
import { findPackage, startOf, type FoundPackage } from './find-package';
import { designFor, type PackageDesign } from './package-design';
import { checkedPackageName } from './package-name';

export type DesignRequest = BodyOf<'designPdf'>;

export interface RequestedDesign extends PackageDesign, SelectedDesign {
  /** It differs from its source. */
  isChanged: boolean;
}

/** The design that a request describes, checked against the rules and the caller's rights. */
export async function requestedDesign(
  acting: Acting,
  request: DesignRequest,
): Promise<RequestedDesign> {
  const start = await designFor(acting, await findSource(acting, request));
  const { design, asSent } = applySelections(start, request.selections ?? []);
  return {
    ...start,
    design,
    asSent,
    name: request.name ? checkedPackageName(request.name) : start.name,
    isChanged: !isSameDesign(design, start.design),
  };
}

async function findSource(acting: Acting, request: DesignRequest): Promise<FoundPackage> {
  const placement = await findPlacement(acting, request.apartment_layout_id);
  const id = request.package_id === 'custom' ? request.from_package_id : request.package_id;
  if (id === undefined) return { placement, start: startOf(placement.catalogue) };
  return findPackage(acting, id, placement.id);
}
