import { isStaff } from '../../domain/account';
import type { UserRow } from '../base/database/account-tables';
import { asId } from '../base/database/id-ranges';
import { takeLock, type LockMode } from '../base/database/locks';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { generationOf } from '../catalogue/generation';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { changeOwnAccount } from './transactions';
import { userWithId } from './users';

/** Who is calling, for whom, and the company's data as they find it. */
export interface Acting {
  /** Within `changePackages`, the transaction. */
  db: Database;
  /** All of the caller's company. Ids are looked up in these, so no other company's are found. */
  catalogues: StoredCatalogue[];
  actor: UserRow;
  /** Whose packages are meant: the selected user, or else the actor. */
  user: UserRow;
  byStaff: boolean;
  /** Staff are acting for a selected user. */
  isHelped: boolean;
}

type SelectedId = number | null | undefined;

/** For calls that only read. `userId` is the request's `user_id`. */
export async function actFor(
  { db, catalogues }: CatalogueContext,
  caller: Caller,
  userId?: SelectedId,
): Promise<Acting> {
  return actingOf(db, await catalogues.list({ companyId: caller.company.id }), caller.user, userId);
}

/**
 * Takes the turn that changes to the company's accounts take, so that a save, a confirmation, a
 * deletion and a lost role never overlap. The catalogues are those that stand in that turn.
 */
export async function changePackages<Result>(
  { db, catalogues }: CatalogueContext,
  caller: Caller,
  userId: SelectedId,
  change: (acting: Acting) => Promise<Result>,
  mode?: LockMode,
): Promise<Result> {
  const companyId = caller.company.id;
  for (;;) {
    // Loading a catalogue takes a connection of its own, so it cannot wait for the turn.
    const generation = await generationOf(db, companyId);
    const loaded = await catalogues.list({ companyId });
    const turn = await changeOwnAccount(
      db,
      caller,
      async (transaction, actor) => {
        if ((await generationOf(transaction, companyId)) !== generation) return undefined;
        return { result: await change(await actingOf(transaction, loaded, actor, userId)) };
      },
      mode,
    );
    if (turn) return turn.result;
  }
}

/**
 * For a change that stays within one apartment. It shares the company's turn with those in other
 * apartments, so that a building's buyers do not wait for each other.
 */
export function changeInApartment<Result>(
  context: CatalogueContext,
  caller: Caller,
  userId: SelectedId,
  apartmentIdOf: (acting: Acting) => number | Promise<number>,
  change: (acting: Acting) => Promise<Result>,
): Promise<Result> {
  async function inApartment(acting: Acting): Promise<Result> {
    await takeLock(acting.db, `apartment:${await apartmentIdOf(acting)}`);
    return change(acting);
  }
  return changePackages(context, caller, userId, inApartment, 'shared');
}

async function actingOf(
  db: Database,
  catalogues: StoredCatalogue[],
  actor: UserRow,
  userId: SelectedId,
): Promise<Acting> {
  const byStaff = actor.email_verified_at !== null && isStaff([actor.role]);
  const own = { db, catalogues, actor, user: actor, byStaff, isHelped: false };
  const selectedId = userId ?? actor.id;
  if (selectedId === actor.id) return own;
  if (!byStaff) throw new ApiError('staff-only');
  const user = await userWithId(db, asId(selectedId) ?? 0);
  if (user?.company_id !== actor.company_id) throw new ApiError('user-not-found');
  return { ...own, user, isHelped: true };
}

/** Staff with no user selected. */
export function isStaffAlone({ byStaff, isHelped }: Acting): boolean {
  return byStaff && !isHelped;
}

/** The address that gives rights to an apartment. Anyone can type one, so it must be verified. */
export function verifiedEmail({ email, email_verified_at }: UserRow): string | undefined {
  return email_verified_at && email ? email : undefined;
}
