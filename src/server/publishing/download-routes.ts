import type { ReplyOf } from '../../contract/endpoints';
import type { Locale } from '../../domain/language';
import { catalogueOf } from '../../workbook/merging/as-rows';
import { companyFileIds, type NamedFile } from '../../workbook/write-workbook';
import type { Answer } from '../base/http/api';
import { downloadReply, XLSX_TYPE } from '../files/signed-links';
import { keepTemporarily } from '../files/temporary-files';
import { noteDownload } from './bases';
import { loadSources, storedWorkbook } from './stored-workbook';
import { findVersion, rowsAt } from './versions';
import type { WorkbookContext } from './workbook-worker';

export function answerWorkbookDownloads(
  answer: Answer,
  { storage, catalogues, worker }: WorkbookContext,
): void {
  async function linkTo(
    { name, bytes }: NamedFile,
    call: { serverOrigin: string; locale: Locale | undefined },
  ): Promise<ReplyOf<'projectWorkbook'>> {
    const file = await keepTemporarily(storage, bytes);
    const type = name.endsWith('.zip') ? 'application/zip' : XLSX_TYPE;
    return downloadReply(storage.db, call, { file, name, type });
  }

  answer('starterWorkbook', async (call) => {
    const { company, user } = call.caller;
    const language = call.locale ?? user.locale;
    const files = await loadSources(storage.files, companyFileIds(company));
    const projects = await catalogues.list({ companyId: company.id });
    const projectCodes = projects.map(({ project }) => project.code);
    return linkTo(await worker.starter({ language, company, files, projectCodes }), call);
  });

  answer('projectWorkbook', async (call) => {
    const { params, query, caller } = call;
    const today = await catalogues.one({ companyId: caller.company.id, ...params });
    const { number, generation } = await findVersion(storage.db, today, query.version);
    // The newest version has the company's settings as they are now, whichever project set them.
    const isEarlier = number < (await findVersion(storage.db, today)).number;
    const at = { number, generation: isEarlier ? generation : today.generation };
    const catalogue = isEarlier ? catalogueOf(await rowsAt(storage.db, today, generation)) : today;
    const workbook = await storedWorkbook(storage, catalogue, today.project.id, number);
    const download = await noteDownload(storage.db, today.project.id, at);
    return linkTo(await worker.write({ ...workbook, download }), call);
  });
}
