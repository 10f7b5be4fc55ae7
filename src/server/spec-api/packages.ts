import type { ReplyOf } from '../../contract/endpoints';
import type { PackageReply } from '../../contract/packages';
import { byCode } from '../../domain/by-code';
import { piecesOf, type Design } from '../../domain/design/design';
import { lastAgreement } from '../../domain/order/revisions';
import type { Placement } from '../catalogue/placements';
import { pdfFooterOf } from '../catalogue/replies/projects';
import type { StoredCatalogue, StoredLayout } from '../catalogue/stored-catalogue';
import { placeSaved, titleOf, type FoundPackage } from '../packages/find-package';
import type { StoredPackage } from '../packages/stored-package';
import type { PictureAddresses } from '../pictures/addresses';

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

export function selectionsOf(
  catalogue: StoredCatalogue,
  layout: StoredLayout,
  design: Design,
): ReplyOf<'packageSelections'>['data'] {
  return design.choices.flatMap((choice) => {
    const { room, group, material, special } = choice;
    if (piecesOf(choice) === 0) return [];
    return {
      tab_id: byCode(layout.rooms, room).id,
      group_id: byCode(catalogue.groups, group).id,
      id: special?.id ?? optionId(catalogue, group, material),
      count: piecesOf(choice),
    };
  });
}
