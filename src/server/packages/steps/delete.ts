import { changePackages } from '../../accounts/acting';
import { recordHelp } from '../../accounts/record-help';
import { type Database } from '../../base/database/open';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { findPlacement } from '../../catalogue/placements';
import type { CatalogueContext } from '../../context';
import { findOwn } from '../find-package';
import { loadHeld } from '../held-packages';

export function answerDelete(answer: Answer, context: CatalogueContext): void {
  answer('deletePackage', ({ params, query, caller }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const { placement, saved } = await findOwn(acting, params.id, 'delete');
      if (placement.id !== (query.apartment_layout_id ?? placement.id)) {
        throw new ApiError('package-not-found');
      }
      await acting.db.deleteFrom('saved_packages').where('id', '=', saved.id).execute();
      const details = { package_id: saved.id, name: saved.name };
      await recordHelp(acting, placement, 'delete-package', details);
      return { data: {} };
    }),
  );

  answer('deleteLayout', ({ params, query, caller }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const { db, user } = acting;
      const placement = await findPlacement(acting, params.id);
      const held = await loadHeld(acting, placement.id);
      if (held.some(({ order }) => order)) throw new ApiError('package-confirmed');
      await db
        .deleteFrom('saved_packages')
        .where((row) => row.and({ user_id: user.id, apartment_layout_id: placement.id }))
        .execute();
      const packages = held.map(({ id, name }) => ({ package_id: id, name }));
      if (held.length > 0) await recordHelp(acting, placement, 'delete-layout', { packages });
      return { data: {} };
    }),
  );
}

/** For a project that is being removed, and so has no order. */
export async function removeProjectPackages(
  transaction: Database,
  projectId: number,
): Promise<void> {
  const own = transaction
    .selectFrom('apartment_layouts')
    .select('id')
    .where('project_id', '=', projectId);
  for (const table of ['saved_packages', 'room_names'] as const) {
    await transaction.deleteFrom(table).where('apartment_layout_id', 'in', own).execute();
  }
}
