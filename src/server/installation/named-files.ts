import type { OrderRecord } from '../../domain/order/order';
import { migrationsOf } from '../base/database/migrate';
import type { Database } from '../base/database/open';
import { attachmentKey } from '../files/attachments';
import { sourceKey } from '../pictures/file-keys';

type Row = Record<string, unknown>;

/** The fields of a catalogue that hold a file's id, or a list or map of them. */
const SOURCE_FIELD =
  /^(logo|favicon|fundingLogo|video|poster|captions|plan|\w+Plans?|image|swatch|photos|files|icon)$/;

function sourcesIn({ details, retired }: Row): string[] {
  const ids: unknown[] = [];
  JSON.parse(retired ? '{}' : String(details), (field, value: unknown) => {
    if (SOURCE_FIELD.test(field)) {
      ids.push(...(typeof value === 'object' ? Object.values<unknown>({ ...value }) : [value]));
    }
    return value;
  });
  return ids.flatMap((id) => (typeof id === 'string' ? sourceKey(id) : []));
}

const FILES_OF_ROW: Record<string, (row: Row) => string[]> = {
  order_revisions: ({ pdf }) => (typeof pdf === 'string' ? [pdf] : []),
  order_files: ({ file }) => [attachmentKey(String(file))],
  special_files: ({ file }) => [attachmentKey(String(file))],
  // Backups and databases of 0.1.0 are read before they are migrated.
  order_pdfs: ({ file }) => [String(file)],
  orders: ({ record }) =>
    (typeof record === 'string' ? (JSON.parse(record) as OrderRecord).sheet.lines : [])
      .flatMap(({ special }) => special?.files ?? [])
      .map(({ file }) => attachmentKey(file)),
  ...Object.fromEntries(
    ['companies', 'projects', 'layouts', 'rooms', 'materials', 'packages'].map((table) => [
      table,
      sourcesIn,
    ]),
  ),
};

/** The keys of the files that a row needs: PDFs, attachments and a workbook's own files. */
export function filesNamedBy(table: string, row: Row): string[] {
  return FILES_OF_ROW[table]?.(row) ?? [];
}

/** Without those that only a record of 0.1.0 names, since records are large. */
export async function namedFiles(db: Database): Promise<Set<string>> {
  const keys = new Set<string>();
  const isRevised = (await migrationsOf(db)).includes('016-revisions');
  const skipped = isRevised
    ? ['orders', 'order_pdfs']
    : ['orders', 'order_revisions', 'order_files'];
  for (const table of Object.keys(FILES_OF_ROW).filter((name) => !skipped.includes(name))) {
    const from = db.selectFrom(table as 'order_revisions');
    const rows = await (
      table === 'order_revisions' ? from.select('pdf') : from.selectAll()
    ).execute();
    for (const row of rows) for (const key of filesNamedBy(table, row)) keys.add(key);
  }
  return keys;
}
