import { expect } from 'vitest';
import { withReply } from '../../src/designer/editor/draft';
import { codesOf } from '../../src/workbook/merging/cells';
import { accountsOn } from './accounts';
import type { Person } from './packages';
import type { TestServer } from './server';
import { officeOn, workbookForm } from './workbooks';

/** One admin's draft, as their editor holds it. A row is named by its codes, such as `A/1`. */
export async function draftOf(server: TestServer, admin: Person, wish: object) {
  const { token } = admin;
  const { call } = accountsOn(server);
  const { data: first } = await call('openDraft', { token, body: wish });
  const params = { id: first.id };

  async function change(name: 'editDraft' | 'undoDraft', body: object = {}) {
    const { counter } = draft.reply;
    const answer = await call(name, { token, params, body: { counter, ...body } });
    if (answer.data)
      Object.assign(draft, { reply: answer.data, sheets: withReply(draft, answer.data).sheets });
    return answer;
  }
  const sure = async (answer) => expect((await answer).body).toHaveProperty('data');

  const draft = {
    reply: first,
    sheets: withReply(undefined, first).sheets,
    indexOf: (sheet, key: string) =>
      draft.sheets[sheet].rows.findIndex(({ cells }) => codesOf(sheet, cells).join('/') === key),
    row: (sheet, key: string) => draft.sheets[sheet].rows[draft.indexOf(sheet, key)],
    send: (edits: object[]) => change('editDraft', { edits }),
    set: (sheet, key: string, cells: object) =>
      sure(draft.send([{ kind: 'set', sheet, row: draft.indexOf(sheet, key), cells }])),
    add: (sheet, ...rows: object[]) =>
      sure(draft.send(rows.map((cells) => ({ kind: 'add', sheet, cells })))),
    undo: () => sure(change('undoDraft')),
    review: () => call('reviewDraft', { token, params }),
    async publish() {
      const { data } = await draft.review();
      await sure(
        officeOn(server, admin).publish(data, ...data.preview.grave.map(({ kind }) => kind)),
      );
    },
    async upload(bytes: Uint8Array, name: string) {
      const { headers, payload } = await workbookForm(bytes, name);
      const url = '/api/office/draft-pictures';
      const authorization = `Bearer ${token}`;
      return (
        await server.send({ method: 'POST', url, headers: { ...headers, authorization }, payload })
      ).data;
    },
  };
  return draft;
}
