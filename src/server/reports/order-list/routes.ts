import { listWordsIn } from '../../../documents/orders/wording';
import type { Answer } from '../../base/http/api';
import type { ServerContext } from '../../context';
import { downloadReply } from '../../files/signed-links';
import { gatherList } from './gather-list';
import type { Spreadsheets } from './spreadsheets';

export function answerOrderList(
  answer: Answer,
  { db, catalogues }: ServerContext,
  spreadsheets: Spreadsheets,
): void {
  answer('orderList', async ({ caller, params: { project }, body: { format }, ...call }) => {
    const locale = call.locale ?? caller.user.locale;
    const catalogue = await catalogues.one({ companyId: caller.company.id, project });
    const list = await gatherList(db, catalogue);
    const name = `${list.project.code}_${listWordsIn(locale)('fileName')}_${list.madeOn}`;
    const file = await spreadsheets.orderList(name, { list, locale, format });
    return downloadReply(db, { ...call, locale }, file);
  });
}
