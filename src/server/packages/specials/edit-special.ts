import type { SpecialSolutionView } from '../../../contract/saved-packages';
import type { AuditAction } from '../../../domain/audit';
import { addedVatOf } from '../../../domain/catalogue/build-price-list';
import type { SlotAddress } from '../../../domain/design/design';
import type { Acting } from '../../accounts/acting';
import { recordAction } from '../../accounts/record-help';
import { userWithId } from '../../accounts/users';
import { findSpecial, requireAction, type FoundSaved } from '../find-package';
import { specialView } from '../package-view';
import { priceSpecial } from '../stored-package';

export async function findEditable(acting: Acting, id: number): ReturnType<typeof findSpecial> {
  const found = await findSpecial(acting, id);
  requireAction(acting, 'edit-special', found.saved);
  return found;
}

export async function currentView(acting: Acting, id: number): Promise<SpecialSolutionView> {
  const { special, placement } = await findSpecial(acting, id);
  return specialView(priceSpecial(special, addedVatOf(placement.catalogue)));
}

/** These calls select no user: the client is whoever owns the package. */
export async function recordEdit(
  acting: Acting,
  { placement, saved }: FoundSaved,
  { id, room, group }: SlotAddress & { id: number },
  action: AuditAction,
  details: object = {},
): Promise<void> {
  const user = (await userWithId(acting.db, saved.userId ?? 0)) ?? acting.actor;
  const forOwner = { ...acting, user, isHelped: user.id !== acting.actor.id };
  const subject = { package_id: saved.id, special_id: id, room, group };
  await recordAction(forOwner, placement, action, { ...subject, ...details });
}
