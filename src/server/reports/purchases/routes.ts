import {
  purchaseCsv,
  purchaseFileName,
  purchaseTables,
  type PurchasePaper,
} from '../../../documents/orders/purchases';
import { dateIn } from '../../../domain/dates';
import type { PurchaseScope } from '../../../domain/order/purchases';
import type { Answer, Call } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { todayIn } from '../../catalogue/apartments';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { downloadReply } from '../../files/signed-links';
import type { Spreadsheets } from '../order-list/spreadsheets';
import { gatherPurchases, type Purchases } from './gather-purchases';
import { forgetSent, markSent, sentList, sentLists } from './sent-lists';

export function answerPurchases(
  answer: Answer,
  { db, catalogues }: ServerContext,
  spreadsheets: Spreadsheets,
): void {
  function gather(catalogue: StoredCatalogue, scope: PurchaseScope): Promise<Purchases> {
    const stages = catalogue.stages?.map(({ code }) => code) ?? [];
    const buildings = new Set(catalogue.apartments.map(({ building }) => building));
    const stage = scope.stages.find((code) => !stages.includes(code));
    const building = scope.buildings.find((name) => !buildings.has(name));
    if (stage !== undefined) throw new ApiError('invalid-request', `stages: ${stage}`);
    if (building !== undefined) throw new ApiError('invalid-request', `buildings: ${building}`);
    return gatherPurchases(db, catalogue, scope);
  }

  async function link(
    call: Call<'purchaseFile'> | Call<'sentPurchaseFile'>,
    list: Omit<PurchasePaper, 'locale'>,
  ): ReturnType<typeof downloadReply> {
    const paper = { ...list, locale: call.locale ?? call.caller.user.locale };
    const name = purchaseFileName(paper);
    const file = await (call.body.format === 'csv'
      ? spreadsheets.csv(name, purchaseCsv(paper))
      : spreadsheets.xlsx(name, purchaseTables(paper)));
    return downloadReply(db, { ...call, locale: paper.locale }, file);
  }

  answer('purchaseList', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const { digest, sellers, incomplete, rows } = await gather(catalogue, body);
    const sent_lists = await sentLists(db, catalogue.project.id);
    return { data: { digest, sellers, incomplete, sent_lists, rows } };
  });

  answer('purchaseFile', async (call) => {
    const catalogue = await catalogues.one({ companyId: call.caller.company.id, ...call.params });
    const { scope, rows } = await gather(catalogue, call.body);
    return link(call, { catalogue, scope, rows, madeOn: todayIn(catalogue) });
  });

  answer('markPurchasesSent', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const list = await gather(catalogue, body);
    if ((body.expected_digest ?? list.digest) !== list.digest) {
      throw new ApiError('changed-meanwhile');
    }
    return { data: { id: await markSent(db, catalogue.project.id, list, caller.user.name) } };
  });

  answer('sentPurchaseFile', async (call) => {
    const { project, id } = call.params;
    const catalogue = await catalogues.one({ companyId: call.caller.company.id, project });
    const { sentAt, ...list } = await sentList(db, catalogue.project.id, id);
    const madeOn = dateIn(catalogue.project.timezone, new Date(sentAt));
    return link(call, { catalogue, ...list, madeOn });
  });

  answer('forgetSentPurchases', async ({ caller, params: { project, id } }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, project });
    await forgetSent(db, catalogue.project.id, id);
    return { data: {} };
  });
}
