import { MAX_ATTACHMENTS } from '../../../domain/attachments';
import { actFor, changePackages } from '../../accounts/acting';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import type { ServerContext } from '../../context';
import { haveSameContent, storeAttachments } from '../../files/attachments';
import { currentView, findEditable, recordEdit } from './edit-special';

export function answerSpecialFiles(answer: Answer, context: ServerContext): void {
  answer('uploadSpecialFiles', async ({ params, body, files, caller }) => {
    // Checked before the turn too, since writing large files would hold up everyone else's.
    await findEditable(await actFor(context, caller), params.id);
    const uploads = await storeAttachments(context.storage, files);

    return changePackages(context, caller, undefined, async (acting) => {
      const { db } = acting;
      const found = await findEditable(acting, params.id);
      const { special } = found;
      const clears = !['', '0', 'false'].includes(body.clearFiles ?? '');
      const removed = special.files.filter(({ id }) => clears || id === body.removeFile);
      const kept = special.files.filter((file) => !removed.includes(file));
      // A retried upload brings the same files again.
      const added = uploads.filter(
        ({ file, name }) =>
          !kept.some((held) => haveSameContent(held.file, file) && held.name === name),
      );
      if (kept.length + added.length > MAX_ATTACHMENTS) {
        throw new ApiError('too-many-files', undefined, { max: MAX_ATTACHMENTS });
      }

      for (const { id } of removed) {
        await db.deleteFrom('special_files').where('id', '=', id).execute();
      }
      for (const file of added) {
        await db
          .insertInto('special_files')
          .values({ ...file, special_id: special.id })
          .execute();
      }
      if (added.length + removed.length > 0) {
        await recordEdit(acting, found, special, 'change-special-files', {
          added_files: added.map(({ name }) => name),
          removed_files: removed.map(({ name }) => name),
        });
      }
      return { data: await currentView(acting, special.id) };
    });
  });
}
