import type { Company } from '../domain/catalogue/catalogue';
import type { Locale } from '../domain/language';
import { say, wordings } from '../messages/wording';
import { fileIdOf } from './files/source-files';
import { exampleCompany, exampleProject } from './starter/example';
import { guidanceIn } from './starter/guidance';
import { examplePictures } from './starter/pictures';
import { withTerms, type WorkbookFolder } from './write-workbook';
import { companyRows } from './writing/catalogue-rows';
import { placeFiles, type Sources } from './writing/place-files';
import { textSheets } from './writing/text-rows';
import { writeXlsx } from './writing/write-xlsx';

const FILE_NAME = wordings('starter', 'project.xlsx');

/** A workbook that explains itself and imports as it is. `files` hold the company's own. */
export async function writeStarter(
  language: Locale,
  company: Company = exampleCompany(language),
  files: Sources['files'] = new Map(),
  projectCodes: string[] = [],
): Promise<WorkbookFolder> {
  const pictures = examplePictures();
  const sheets = textSheets({
    ...companyRows(company),
    ...exampleProject(company, language, pictures, projectCodes),
  });
  const drawn = Object.values(pictures).map((bytes) => [fileIdOf(bytes), bytes] as const);
  const sources = { files: new Map([...files, ...drawn]), paths: new Map() };
  const beside = new Map<string, Uint8Array>();
  await placeFiles(sheets, withTerms(company, sources), beside);
  const bytes = await writeXlsx(sheets, guidanceIn(language));
  return { xlsx: { name: say(FILE_NAME, language), bytes }, beside };
}
