import type { FilledTable } from '../../domain/catalogue/tables';
import { cause } from '../causes/cause';
import { csvTabs } from '../grids/csv-tabs';
import type { Grid, Tab } from '../grids/grid';
import { LIMITS, requireSize } from '../limits';
import { quoted, Unreadable } from '../problem';
import { knownFiles } from '../storage/known-files';
import { isOfficeContainer, isXlsx, openArchive } from '../storage/open-workbook';
import { isZip, type Archive } from '../storage/zip-folder';
import type { NamedFile } from '../write-workbook';
import { xlsxTabs } from '../xlsx/xlsx-tabs';
import { rulesFor } from './words/rules';

export interface OpenFile {
  tabs: Tab[];
  /** Of an .xlsx file, where its pictures are. */
  parts?: Archive;
}

/** Goes by the content. A CSV file is one sheet, with the file's name. */
export async function openFile(table: FilledTable, { name, bytes }: NamedFile): Promise<OpenFile> {
  const notATable = new Unreadable(cause('not-a-table', { name: quoted(name) }));
  requireSize(quoted(name), bytes.length, LIMITS.tableBytes);
  if (isZip(bytes) || isOfficeContainer(bytes)) {
    const parts = await openArchive(bytes, name);
    if (!(await isXlsx(parts))) throw notATable;
    return { tabs: await xlsxTabs(parts), parts };
  }
  // Some programs export a web page, and call it .xls.
  if (/^\W{0,9}(?:%PDF|<[!?a-z])/i.test(Buffer.from(bytes.subarray(0, 20)).toString('latin1')))
    throw notATable;
  return { tabs: [{ name: name.replace(/\.\w+$/, ''), read: () => readCsv(table, name, bytes) }] };
}

async function readCsv(table: FilledTable, name: string, bytes: Uint8Array): Promise<Grid> {
  const source = { folder: knownFiles(new Map([[name, bytes]])), files: [{ name }] };
  const readBy = (isName: (text: string) => boolean): Promise<Grid> =>
    (csvTabs(source, (text) => !/[;\t|]/.test(text) && isName(text))[0] as Tab).read();
  const isKnown = (text: string): boolean => rulesFor(table, text).length > 0;
  const grid = await readBy(isKnown);
  const hasHeader = grid.rows.some(
    ({ cells }) => cells.filter((cell) => cell && isKnown(cell.text)).length > 1,
  );
  return hasHeader ? grid : readBy((text) => /^\S/.test(text));
}
