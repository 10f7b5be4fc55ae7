import type { ReplyOf } from '../../contract/endpoints';
import type { PackageReply } from '../../contract/packages';
import { byCode } from '../../domain/by-code';
import { piecesOf } from '../../domain/design/design';
import { lastAgreement } from '../../domain/order/revisions';
import type { Placement } from '../catalogue/placements';
import { pdfFooterOf } from '../catalogue/replies/projects';
import type { StoredCatalogue, StoredLayout } from '../catalogue/stored-catalogue';
import { placeSaved, titleOf, type FoundPackage } from '../packages/find-package';
import type { PackageDesign } from '../packages/package-design';
import type { StoredPackage } from '../packages/stored-package';
import type { PictureAddresses } from '../pictures/addresses';

/** For an agreed material that has left the catalogue. */
export const GONE_OPTION_ID = 0;

/** The company's packages, then those of `held` that are not simply one of them. */
export function packageReplies(
  placement: Placement,
  held: StoredPackage[],
  canConfirm: boolean,
  pictures: PictureAddresses,
): PackageReply[] {
  const { packages, project } = placement.catalogue;
  const confirmed = held.filter(({ name, order }) => name === null && order);
  const ofCompany = packages.map((start) => ({
    placement,
    start,
    saved: confirmed.find((saved) => saved.design.package === start.code),
  }));
  const ofUser = held
    .filter((saved) => saved.name !== null || saved.order)
    .filter((saved) => !ofCompany.some((found) => found.saved === saved))
    .map((saved) => placeSaved(placement, saved));

  function replyOf(found: FoundPackage, own?: StoredPackage): PackageReply {
    const { start, saved } = found;
    const name = titleOf(found);
    return {
      id: (own ?? start).id,
      slug: own ? String(own.id) : start.code,
      name,
      label: name,
      title: name,
      description: own ? {} : start.description,
      default: !own && start.isDefault ? 1 : 0,
      can_confirm: canConfirm,
      confirmed: saved?.order !== undefined,
      confirmation_date: saved?.order ? lastAgreement(saved.order).confirmedOn : null,
      user_package: own !== undefined,
      custom: Boolean(saved?.name),
      img: pictures.fitted(start.image, 'room')?.phone ?? null,
      pdfFooter: pdfFooterOf(project),
    };
  }
  return [
    ...ofCompany.map((found) => replyOf(found)),
    ...ofUser.map((found) => replyOf(found, found.saved)),
  ];
}

export function optionId(catalogue: StoredCatalogue, group: string, material: string): number {
  const { options } = byCode(catalogue.groups, group);
  return byCode(
    options.map(({ id, material: code }) => ({ id, code })),
    material,
  ).id;
}

export function selectionsOf({
  apartmentLayout: { catalogue, layout },
  priceList,
  design,
}: Pick<PackageDesign, 'priceList' | 'design'> & {
  apartmentLayout: { catalogue: StoredCatalogue; layout: StoredLayout };
}): ReplyOf<'packageSelections'>['data'] {
  return design.choices.flatMap((choice) => {
    if (piecesOf(choice) === 0) return [];
    const group = byCode(catalogue.groups, choice.group);
    const special = choice.special ?? priceList.agreed?.lineIn(choice)?.special;
    const option = group.options.find(({ material }) => material === choice.material);
    return {
      tab_id: byCode(layout.rooms, choice.room).id,
      group_id: group.id,
      id: (special ?? option)?.id ?? GONE_OPTION_ID,
      count: piecesOf(choice),
    };
  });
}
