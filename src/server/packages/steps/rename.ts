import { oneLine } from '../../../domain/language';
import { changePackages } from '../../accounts/acting';
import { recordAction, recordHelp } from '../../accounts/record-help';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { now } from '../../base/instants';
import { findPlacement, requireLayout } from '../../catalogue/placements';
import type { CatalogueContext } from '../../context';
import { findOwn } from '../find-package';
import { checkedPackageName } from '../package-name';
import { roomNamesOf } from '../room-names';

export function answerRename(answer: Answer, context: CatalogueContext): void {
  answer('renamePackage', ({ params, query, body, caller }) =>
    changePackages(context, caller, query.user_id ?? body.user_id, async (acting) => {
      const { placement, saved } = await findOwn(acting, params.id, 'rename');
      const name = checkedPackageName(body.name);
      await acting.db
        .updateTable('saved_packages')
        .set({ name, updated_at: now() })
        .where('id', '=', saved.id)
        .execute();
      const details = { package_id: saved.id, name, old_name: saved.name };
      await recordHelp(acting, placement, 'rename-package', details);
      return { data: { name } };
    }),
  );
}

const MAX_ROOM_NAME_LENGTH = 100;

export function answerRenameRoom(answer: Answer, context: CatalogueContext): void {
  answer('renameRoom', ({ params, query, body, caller }) => {
    const customer = query.customer ?? body.customer ?? null;
    return changePackages(context, caller, customer, async (acting) => {
      const { db } = acting;
      const placement = await findPlacement(acting, body.apartment_layout_id);
      const room = requireLayout(placement).layout.rooms.find(({ id }) => id === params.roomId);
      if (!room) throw new ApiError('content-not-found');
      const name = oneLine(body.name).normalize('NFC');
      if ([...name].length > MAX_ROOM_NAME_LENGTH) {
        throw new ApiError('invalid-name', undefined, { min: 1, max: MAX_ROOM_NAME_LENGTH });
      }

      const key = { apartment_layout_id: placement.id, room: room.code, user_id: customer };
      await db
        .deleteFrom('room_names')
        .where((row) => row.and(key))
        .execute();
      const beneath = await roomNamesOf(db, placement.id);
      // The workbook's own name is no rename, and as one it would lose its translations.
      const isOriginal = !beneath.has(room.code) && Object.values(room.name).includes(name);
      if (name && !isOriginal) {
        await db
          .insertInto('room_names')
          .values({ ...key, name })
          .execute();
      }
      await recordAction(acting, placement, 'rename-room', { room: room.code, name });
      const names = await roomNamesOf(db, placement.id, acting.user.id);
      return { data: { room_names: Object.fromEntries(names) } };
    });
  });
}
