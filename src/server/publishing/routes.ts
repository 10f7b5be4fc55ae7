import type { FastifyInstance } from 'fastify';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { unfinishedJobs } from '../base/jobs/queue';
import type { ServerContext } from '../context';
import { PICTURE_JOB } from '../pictures/file-keys';
import { proposeFile } from './bases';
import { answerWorkbookDownloads } from './download-routes';
import { serveBuyerPages } from './drafts/buyer-page';
import { answerDrafts } from './drafts/routes';
import { projectIn, readPublished } from './plan';
import { worded } from './preview/preview';
import { UNDECIDED } from './proposal';
import { previewUpload, publishUpload } from './publish-upload';
import { readOwnWorkbook } from './read-own-workbook';
import { answerTables } from './tables/routes';
import { fileNameOf, findUpload, keepUpload, storeDecisions } from './uploads';
import { proposeRestore } from './versions';
import { openWorkbookWorker } from './workbook-worker';

export function serveWorkbooks(app: FastifyInstance, answer: Answer, options: ServerContext): void {
  const context = { ...options, worker: openWorkbookWorker() };
  const { db, storage, catalogues } = context;
  app.addHook('onClose', () => context.worker.close());

  answer('uploadWorkbook', async ({ caller: { company }, files: [file], locale }) => {
    if (!file) throw new ApiError('workbook-missing');
    const name = fileNameOf(file);
    const result = await readOwnWorkbook(context, company, { name, bytes: file.bytes });
    if (result.ok) {
      const published = await readPublished(db, company.code, catalogues);
      const today = projectIn(published, result.catalogue.project.code);
      const proposal = await proposeFile(db, today, result, name);
      return previewUpload(
        context,
        await keepUpload(storage, company.id, name, proposal, result),
        locale,
      );
    }
    const { problems, warnings } = result;
    return {
      data: {
        status: 'refused' as const,
        problems: worded(problems, locale),
        problem_count: problems.length,
        warnings: worded(warnings, locale),
      },
    };
  });

  answer('previewVersion', async ({ caller: { company }, params: { project, number }, locale }) => {
    const today = await catalogues.one({ companyId: company.id, project });
    const { proposal, renames } = await proposeRestore(db, today, number);
    const decisions = { ...UNDECIDED, renames };
    return previewUpload(
      context,
      await keepUpload(storage, company.id, '', proposal, { decisions }),
      locale,
    );
  });

  answer('previewWorkbook', async ({ caller, params, locale }) =>
    previewUpload(context, await findUpload(db, caller.company.id, params.id), locale),
  );

  answer('decideUpload', async ({ caller, params, body: decisions, locale }) => {
    const upload = await findUpload(db, caller.company.id, params.id);
    await storeDecisions(db, upload.id, decisions);
    return previewUpload(context, { ...upload, decisions }, locale);
  });

  answer('publishWorkbook', async ({ caller, params, body }) => {
    const upload = await findUpload(db, caller.company.id, params.id);
    return { data: { project_id: await publishUpload(context, caller, upload, body) } };
  });

  answer('bakingProgress', async ({ caller, params }) => {
    const keys = new Set((await findUpload(db, caller.company.id, params.id)).pictures);
    const left = (await unfinishedJobs(db, PICTURE_JOB)).filter(({ key }) => keys.has(key));
    const failed = left.filter(({ failure }) => failure !== undefined).length;
    return { data: { total: keys.size, done: keys.size - left.length, failed } };
  });

  answerWorkbookDownloads(answer, context);
  answerDrafts(answer, context);
  answerTables(answer, context);
  serveBuyerPages(app, context);
}
