import { findSlot, plainChoice, type Design } from '../../domain/design/design';
import type { Acting } from '../accounts/acting';
import { takeLock } from '../base/database/locks';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { now } from '../base/instants';
import type { FoundPackage } from './find-package';
import { keptFor } from './kept-designs';
import { loadPackages, reloadPackage } from './load-packages';
import type { StoredPackage, StoredSpecial } from './stored-package';

export const MAX_PACKAGES = 500;
const MAX_UNVERIFIED_PACKAGES = 5;

/** All that a save writes. A choice with a special solution chooses the one of its slot. */
export interface PackageContent {
  name: string | null;
  design: Design;
}

export async function checkRoomForPackage({ db, user, isHelped }: Acting): Promise<void> {
  // Saves in different apartments run side by side, and would each find room for one more.
  await takeLock(db, `packages:${user.id}`);
  const isCapped = !user.email_verified_at && !isHelped;
  // These count too, or registering an address again and again would fill its owner's dashboard.
  const kept = keptFor(user.company_id, user.email ?? user.pending_email ?? '');
  const { count } = await db
    .selectFrom('saved_packages')
    .select((row) => row.fn.countAll().as('count'))
    .where((row) => row.or([row('user_id', '=', user.id), kept(row)]))
    .executeTakeFirstOrThrow();
  if (isCapped && Number(count) >= MAX_UNVERIFIED_PACKAGES) {
    throw new ApiError('verify-to-save', undefined, { max: MAX_UNVERIFIED_PACKAGES });
  }
  if (Number(count) < MAX_PACKAGES) return;
  throw new ApiError('too-many-packages', undefined, { max: MAX_PACKAGES });
}

/** Copies the source's special solutions with their files. */
export async function createPackage(
  { db, user, isHelped }: Acting,
  source: FoundPackage,
  content: PackageContent,
  requestId?: string,
): Promise<StoredPackage> {
  const { id } = await db
    .insertInto('saved_packages')
    .values({
      ...columnsOf(content, requestId),
      user_id: user.id,
      made_by: isHelped ? 'staff' : 'owner',
      apartment_layout_id: source.placement.id,
      save_count: 1,
      first_request: requestId || null,
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const special of source.saved?.specials ?? []) {
    await insertSpecial(db, id, { ...special, isChosen: isChosenIn(content, special) });
  }
  return reloadPackage(db, id);
}

export async function updatePackage(
  db: Database,
  saved: StoredPackage,
  content: PackageContent,
  requestId?: string,
): Promise<StoredPackage> {
  await db
    .updateTable('saved_packages')
    .set({ ...columnsOf(content, requestId), save_count: saved.saveCount + 1 })
    .where('id', '=', saved.id)
    .execute();
  for (const special of saved.specials) {
    await db
      .updateTable('special_solutions')
      .set({ is_chosen: Number(isChosenIn(content, special)) })
      .where('id', '=', special.id)
      .execute();
  }
  return reloadPackage(db, saved.id);
}

export async function markConfirmed(db: Database, id: number, orderId: number): Promise<void> {
  await db.updateTable('saved_packages').set({ order_id: orderId }).where('id', '=', id).execute();
}

/** It is a saved package again, unless it was kept only for the order's sake after its owner left. */
export async function releaseFromOrder(db: Database, orderId: number): Promise<void> {
  await db
    .deleteFrom('saved_packages')
    .where((row) => row.and({ order_id: orderId, user_id: null }))
    .execute();
  await db
    .updateTable('saved_packages')
    .set({ order_id: null })
    .where('order_id', '=', orderId)
    .execute();
}

export function holdsContent(saved: StoredPackage, content: PackageContent): boolean {
  return (
    saved.name === content.name &&
    saved.design.package === content.design.package &&
    storedChoices(saved.design) === storedChoices(content.design) &&
    saved.specials.every((special) => special.isChosen === isChosenIn(content, special))
  );
}

/** What an earlier try of this request made. */
export async function madeByRequest(
  { db, user }: Acting,
  { placement }: FoundPackage,
  requestId: string | undefined,
): Promise<StoredPackage | undefined> {
  if (!requestId) return undefined;
  const [made] = await loadPackages(db, (row) =>
    row.and({ user_id: user.id, first_request: requestId }),
  );
  if (!made || made.apartmentLayoutId === placement.id) return made;
  throw new ApiError('invalid-request', 'request_id');
}

/** The company's package as it stands on the user's dashboard, if it does. */
export async function onDashboard(
  { db, user }: Acting,
  { placement, start }: FoundPackage,
): Promise<StoredPackage | undefined> {
  const key = { user_id: user.id, apartment_layout_id: placement.id, package: start.code };
  return (await loadPackages(db, (row) => row.and(key).and('name', 'is', null)))[0];
}

export function putOnDashboard(
  acting: Acting,
  { placement, start }: FoundPackage,
): Promise<StoredPackage> {
  const content = { name: null, design: { package: start.code, choices: [] } };
  return createPackage(acting, { placement, start }, content);
}

export async function insertSpecial(
  db: Database,
  packageId: number,
  special: Omit<StoredSpecial, 'id'>,
): Promise<number> {
  const { id } = await db
    .insertInto('special_solutions')
    .values({
      package_id: packageId,
      room: special.room,
      group: special.group,
      is_chosen: Number(special.isChosen),
      label: JSON.stringify(special.label),
      description: JSON.stringify(special.description),
      unit_price: special.unitPrice,
      install_price: special.installPrice,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const files = special.files.map(({ name, type, file }) => ({ special_id: id, name, type, file }));
  if (files.length > 0) await db.insertInto('special_files').values(files).execute();
  return id;
}

function columnsOf(
  content: PackageContent,
  requestId: string | undefined,
): {
  package: string;
  name: string | null;
  choices: string;
  last_request: string | null;
  updated_at: string;
} {
  return {
    package: content.design.package,
    name: content.name,
    choices: storedChoices(content.design),
    last_request: requestId || null,
    updated_at: now(),
  };
}

function storedChoices({ choices }: Design): string {
  return JSON.stringify(choices.map(plainChoice));
}

function isChosenIn({ design }: PackageContent, special: StoredSpecial): boolean {
  return findSlot(design.choices, special)?.special !== undefined;
}
