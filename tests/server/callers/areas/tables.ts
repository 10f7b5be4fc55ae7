import { accountsOn } from '../../../support/accounts';
import { person } from '../../../support/packages';
import { ADMIN_ONLY, reaching, type Area } from '../area';

// A draft is its author's alone, so every admin gets in only to hear that there is none.
const OF_ANOTHER = reaching(ADMIN_ONLY, 'draft-gone');

export default {
  rows: { readTable: OF_ANOTHER, takeTable: OF_ANOTHER },
  async request(_name, _customer, { server }) {
    const { token } = await person(server, { role: 'admin' });
    const opened = await accountsOn(server).call('openDraft', { token, body: { project_id: 1 } });
    return {
      params: { id: opened.data.id },
      body: { table: 'materials', mapping: '{}', counter: 0 },
    };
  },
} satisfies Area;
