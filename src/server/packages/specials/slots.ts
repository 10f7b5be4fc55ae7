import { byCode, firstOf } from '../../../domain/by-code';
import type { PriceList } from '../../../domain/catalogue/price-list';
import { choose, isHidden, visibleChoices } from '../../../domain/design/choose';
import { findSlot, isSameSlot, type Design, type SlotAddress } from '../../../domain/design/design';
import { offeredMaterials, settle } from '../../../domain/design/rules';
import { changePackages, type Acting } from '../../accounts/acting';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { priceListOf } from '../../catalogue/price-lists';
import type { CatalogueContext } from '../../context';
import { pictureAddresses } from '../../pictures/addresses';
import { findSaved, isCompanyPackage, requireAction } from '../find-package';
import { reloadPackage } from '../load-packages';
import { designFor, designOf, type PackageDesign } from '../package-design';
import { packageView } from '../package-view';
import { insertSpecial, updatePackage } from '../store-package';
import type { StoredPackage } from '../stored-package';
import { findEditable, recordEdit } from './edit-special';

const BLANK = { label: {}, description: {}, unitPrice: null, installPrice: null, files: [] };

export function answerSpecialSlots(answer: Answer, context: CatalogueContext): void {
  answer('createSpecial', ({ body, caller, serverOrigin }) =>
    changePackages(context, caller, undefined, async (acting) => {
      if (isCompanyPackage(acting, body.package_id)) throw new ApiError('package-not-custom');
      const found = await findSaved(acting, body.package_id);
      requireAction(acting, 'edit-special', found.saved);
      const before = designOf(found);
      const slot = findOpenSlot(before, body.tab_id, body.selection_group_id);
      const { priceList } = await designFor(acting, found);
      if (priceList.agreed?.lineIn(slot) ?? !findSlot(priceList.slots, slot))
        throw new ApiError('already-confirmed', `${slot.room}/${slot.group}`);

      let { saved } = found;
      const existing = findSlot(saved.specials, slot);
      const id =
        existing?.id ??
        (await insertSpecial(acting.db, saved.id, { ...BLANK, ...slot, isChosen: true }));
      if (!existing?.isChosen) {
        const choices = before.design.choices.map((held) =>
          isSameSlot(held, slot) ? { ...held, special: { id, cents: null } } : held,
        );
        saved = await storeChange(acting, saved, before, { ...before.design, choices }, slot);
        await recordEdit(acting, found, { id, ...slot }, 'create-special');
      }
      const view = packageView(found.placement.catalogue, saved, pictureAddresses(serverOrigin));
      return { data: { selection_id: id, package: view } };
    }),
  );

  answer('deleteSpecial', ({ params, caller, serverOrigin }) =>
    changePackages(context, caller, undefined, async (acting) => {
      const found = await findEditable(acting, params.id);
      const { special, placement } = found;
      const before = designOf(found);
      const after = withoutSpecial(priceListOf(before.apartmentLayout), before.design, special);
      await acting.db.deleteFrom('special_solutions').where('id', '=', special.id).execute();
      const saved = await storeChange(acting, found.saved, before, after, special);
      await recordEdit(acting, found, special, 'delete-special', { label: special.label });
      const view = packageView(placement.catalogue, saved, pictureAddresses(serverOrigin));
      return { data: { package: view } };
    }),
  );
}

function findOpenSlot(
  { apartmentLayout: { catalogue, layout } }: PackageDesign,
  roomId: number,
  groupId: number,
): SlotAddress {
  const room = layout.rooms.find(({ id }) => id === roomId)?.code;
  const group = catalogue.groups.find(({ id }) => id === groupId)?.code;
  const slot = layout.slots.find((one) => one.room === room && one.group === group);
  if (!slot || isHidden(priceListOf({ catalogue, layout }), slot.group))
    throw new ApiError('content-not-found');
  return { room: slot.room, group: slot.group };
}

function withoutSpecial(
  priceList: PriceList,
  design: Design,
  { room, group }: SlotAddress,
): Design {
  const held = findSlot(design.choices, { room, group });
  if (!held?.special) return design;
  const followsOtherRooms =
    byCode(priceList.groups, group).appliesToAll &&
    design.choices.some((choice) => choice.group === group && !choice.special);
  const material = followsOtherRooms
    ? held.material
    : firstOf(offeredMaterials(priceList, design.choices, held));
  const result = choose(priceList, design, { room, group, material, count: held.count });
  if (!result.ok) throw new Error(`${room}/${group} refused an option that it offers`);
  return result.design;
}

/** Other slots keep what was saved, so the buyer is still told of choices that are gone. */
async function storeChange(
  { db }: Acting,
  { id }: StoredPackage,
  before: PackageDesign,
  after: Design,
  changed: SlotAddress,
): Promise<StoredPackage> {
  const saved = await reloadPackage(db, id);
  const priceList = priceListOf(before.apartmentLayout);
  const choices = visibleChoices(priceList, settle(priceList, after)).map((choice) => {
    const isUntouched =
      !isSameSlot(choice, changed) &&
      findSlot(before.design.choices, choice)?.material === choice.material;
    const lost = isUntouched ? findSlot(before.lost, choice) : undefined;
    return lost ?? choice;
  });
  const homeless = before.lost.filter((choice) => !findSlot(choices, choice));
  const design = { ...saved.design, choices: [...choices, ...homeless] };
  return updatePackage(db, saved, { name: saved.name, design });
}
