import { constants, setPriority } from 'node:os';
import type { Company, FileId } from '../../domain/catalogue/catalogue';
import type { Locale } from '../../domain/language';
import type { Cause } from '../../workbook/causes/cause';
import { checkPicture } from '../../workbook/files/check-picture';
import { countPages, pageThumbnail } from '../../workbook/files/decoding/pdf';
import { findSubject, type Subject } from '../../workbook/files/shop-photo';
import { readTable } from '../../workbook/foreign/read-table';
import { Unreadable } from '../../workbook/problem';
import {
  readWorkbookBytes,
  type Workbook,
  type WorkbookResult,
} from '../../workbook/read-workbook';
import type { FilesByPath } from '../../workbook/storage/known-files';
import { writeStarter } from '../../workbook/write-starter';
import { filesByPath, packed, writeWorkbook, type NamedFile } from '../../workbook/write-workbook';

// Buyers' requests come first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

interface CompanyFiles {
  company: Company;
  files: Map<FileId, Uint8Array>;
}

/** An .xlsx that comes alone may use the files of the company's starter and projects. */
export async function read({
  file,
  starter,
  current,
  others = new Map(),
}: {
  file: NamedFile;
  starter?: CompanyFiles;
  current?: Workbook;
  others?: FilesByPath;
}): Promise<WorkbookResult> {
  const lent = [
    ...others,
    ...(starter ? (await writeStarter('en', starter.company, starter.files)).beside : []),
    ...(current ? await filesByPath(current) : []),
  ];
  return readWorkbookBytes(file.bytes, file.name, new Map(lent));
}

async function orCause<Result>(work: Promise<Result>): Promise<Result | { cause: Cause }> {
  return work.catch((error: unknown) => {
    if (error instanceof Unreadable) return { cause: error.cause };
    throw error;
  });
}

export async function picture(
  file: NamedFile & { page?: number },
): Promise<{ bytes: Uint8Array; subject?: Subject } | { cause: Cause }> {
  const checked = await orCause(checkPicture(file.name, file.bytes, file.page));
  if ('cause' in checked) return checked;
  const { bytes, shape, preview } = checked;
  return { bytes, subject: preview && findSubject(preview, shape) };
}

export function pages(pdf: NamedFile): Promise<{ count: number } | { cause: Cause }> {
  return orCause(countPages(pdf.name, pdf.bytes).then((count) => ({ count })));
}

export function thumbnail(
  pdf: NamedFile & { page: number },
): Promise<{ thumbnail: Uint8Array; text: string } | { cause: Cause }> {
  return orCause(pageThumbnail(pdf.name, pdf.bytes, pdf.page));
}

export { readTable as table, writeWorkbook as write };

export async function starter(
  task: CompanyFiles & {
    language: Locale;
    projectCodes: string[];
  },
): Promise<NamedFile> {
  return packed(await writeStarter(task.language, task.company, task.files, task.projectCodes));
}
