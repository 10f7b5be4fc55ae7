import { accountsOn } from '../../../support/accounts';
import { person } from '../../../support/packages';
import { ADMIN_ONLY, reaching, type Area } from '../area';

// A draft is its author's alone, so every admin gets in only to hear that there is none.
const OF_ANOTHER = reaching(ADMIN_ONLY, 'draft-gone');

export default {
  rows: {
    listDrafts: ADMIN_ONLY,
    openDraft: OF_ANOTHER,
    editDraft: OF_ANOTHER,
    undoDraft: OF_ANOTHER,
    reviewDraft: OF_ANOTHER,
    discardDraft: ADMIN_ONLY,
    uploadDraftPicture: reaching(ADMIN_ONLY, 'file-type'),
    showPdfPage: reaching(ADMIN_ONLY, 'upload-expired'),
    keepPdfPage: reaching(ADMIN_ONLY, 'upload-expired'),
  },
  async request(name, _customer, { server }) {
    if (name === 'listDrafts') return {};
    if (name === 'uploadDraftPicture') return { body: {} };
    if (name === 'showPdfPage' || name === 'keepPdfPage')
      return { params: { pdf: crypto.randomUUID(), page: 1 }, query: { name: 'plans.pdf' } };
    const { token } = await person(server, { role: 'admin' });
    const { call } = accountsOn(server);
    const { id } = (await call('openDraft', { token, body: { project_id: 1 } })).data;
    if (name === 'openDraft') return { body: { id } };
    const isEdit = name === 'editDraft' || name === 'undoDraft';
    return { params: { id }, body: isEdit ? { counter: 0, edits: [] } : undefined };
  },
} satisfies Area;
