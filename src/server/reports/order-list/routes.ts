import type { FastifyInstance } from 'fastify';
import { listWordsIn } from '../../../documents/orders/wording';
import type { Answer } from '../../base/http/api';
import { SECOND } from '../../base/instants';
import { openProcessPool } from '../../base/process-pool';
import type { ServerContext } from '../../context';
import { downloadReply, XLSX_TYPE } from '../../files/signed-links';
import { keepTemporarily } from '../../files/temporary-files';
import { gatherList } from './gather-list';
import type { ListTask } from './write-list';

const TYPES = {
  xlsx: XLSX_TYPE,
  csv: 'text/csv; charset=utf-8',
};

export function serveOrders(app: FastifyInstance, answer: Answer, context: ServerContext): void {
  const { db, storage, catalogues } = context;
  // A large project's list takes seconds to write, for which no other request may wait.
  const writer = openProcessPool('list-process', import.meta.url, {
    size: 1,
    idleTimeoutMs: 30 * SECOND,
  });
  app.addHook('onClose', () => writer.destroy());

  answer('orderList', async ({ caller, params: { project }, body: { format }, ...call }) => {
    const locale = call.locale ?? caller.user.locale;
    const catalogue = await catalogues.one({ companyId: caller.company.id, project });
    const list = await gatherList(db, catalogue);
    const bytes = (await writer.run({ list, locale, format } satisfies ListTask)) as Uint8Array;
    const download = {
      file: await keepTemporarily(storage, bytes),
      name: `${list.project.code}_${listWordsIn(locale)('fileName')}_${list.madeOn}.${format}`,
      type: TYPES[format],
    };
    return downloadReply(db, { ...call, locale }, download);
  });
}
