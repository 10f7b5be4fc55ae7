import type { Insights } from '../../../contract/papers';
import type { Answer } from '../../base/http/api';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { apartmentsToBuild, homesOf } from '../apartment-lines';
import { createEarningsTally } from './earnings-tally';
import { readProgress } from './progress';
import { createUptakeTally } from './uptake-tally';

export function answerInsights(answer: Answer, context: ServerContext): void {
  answer('insights', async ({ caller, params }) => {
    const catalogue = await context.catalogues.one({ companyId: caller.company.id, ...params });
    return { data: await readInsights(context, catalogue) };
  });
}

export async function readInsights(
  context: Pick<ServerContext, 'db' | 'settings'>,
  catalogue: StoredCatalogue,
): Promise<Insights> {
  const { db } = context;
  const [earnings, uptake] = [createEarningsTally(catalogue), createUptakeTally(catalogue)];
  for await (const home of homesOf(db, catalogue, await apartmentsToBuild(db, catalogue))) {
    if (!home.order) continue;
    earnings.add(home.apartment, home.order);
    uptake.add(home, home.order);
  }
  return { ...earnings.result(), ...uptake.result(), ...(await readProgress(context, catalogue)) };
}
