import type { Locale } from '../../../domain/language';
import { explain, type Cause } from '../../../workbook/causes/cause';
import { isPdf } from '../../../workbook/files/decoding/pdf';
import type { NamedFile } from '../../../workbook/write-workbook';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { HOUR } from '../../base/instants';
import { keepTemporarily } from '../../files/temporary-files';
import type { WorkbookContext } from '../workbook-worker';
import { keepPicture } from './draft-files';

/** For picking pages from it. Only those are kept for good, as pictures. */
const PDF_KEPT_MS = 3 * HOUR;

export function answerDraftPictures(answer: Answer, context: WorkbookContext): void {
  const { storage, worker } = context;
  const folderOf = (companyId: number): string => `temporary/pdf-${companyId}-`;

  async function keptPdf(companyId: number, pdf: string, name: string): Promise<NamedFile> {
    const bytes = await storage.files.get(folderOf(companyId) + pdf);
    if (!bytes) throw new ApiError('upload-expired');
    return { name, bytes };
  }

  answer('uploadDraftPicture', async ({ files: [file], caller, locale }) => {
    if (!file) throw new ApiError('file-type');
    if (!isPdf(file.bytes)) return replyOf(await keepPicture(context, file), locale);
    const counted = await worker.pages(file);
    if ('cause' in counted) return replyOf(counted, locale);
    const prefix = folderOf(caller.company.id);
    const key = await keepTemporarily(storage, file.bytes, { prefix, lifetimeMs: PDF_KEPT_MS });
    return { data: { pdf: key.slice(prefix.length), page_count: counted.count } };
  });

  answer('showPdfPage', async ({ caller, params: { pdf, page }, query, locale }) => {
    const shown = await worker.thumbnail({
      ...(await keptPdf(caller.company.id, pdf, query.name)),
      page,
    });
    if ('cause' in shown) return replyOf(shown, locale);
    const thumbnail = `data:image/webp;base64,${Buffer.from(shown.thumbnail).toString('base64')}`;
    return { data: { thumbnail, text: shown.text } };
  });

  answer('keepPdfPage', async ({ caller, params: { pdf, page }, query, locale }) => {
    const file = await keptPdf(caller.company.id, pdf, query.name);
    return replyOf(await keepPicture(context, { ...file, page }), locale);
  });
}

function replyOf<Data extends object = never>(
  result: Data | { cause: Cause },
  locale: Locale = 'en',
): { data: Exclude<Data, { cause: Cause }> | { problem: string } } {
  return {
    data:
      'cause' in result
        ? { problem: explain(result.cause, locale) }
        : (result as Exclude<Data, { cause: Cause }>),
  };
}
