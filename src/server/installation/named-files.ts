import { migrationsOf } from '../base/database/migrate';
import type { Database } from '../base/database/open';
import { attachmentKey } from '../files/attachments';
import { FILES_OF_ORDER_ROW, filesOfOrders } from '../orders/order-files';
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

function attachmentIn({ file }: Row): string[] {
  return [attachmentKey(String(file))];
}

type FilesOfRow = Record<string, (row: Row) => string[]>;

const FILES_OF_OTHER_ROW: FilesOfRow = {
  special_files: attachmentIn,
  request_files: attachmentIn,
  ...Object.fromEntries(
    ['companies', 'projects', 'layouts', 'rooms', 'materials', 'packages'].map((table) => [
      table,
      sourcesIn,
    ]),
  ),
};

const FILES_OF_ROW: FilesOfRow = { ...FILES_OF_ORDER_ROW, ...FILES_OF_OTHER_ROW };

/** The keys of the files that a row needs: PDFs, attachments and a workbook's own files. */
export function filesNamedBy(table: string, row: Row): string[] {
  return FILES_OF_ROW[table]?.(row) ?? [];
}

export async function namedFiles(db: Database): Promise<Set<string>> {
  const keys = new Set(await filesOfOrders(db));
  // A database of an earlier release is read before it is migrated.
  const hasRequests = (await migrationsOf(db)).includes('021-requests');
  for (const table of Object.keys(FILES_OF_OTHER_ROW)) {
    if (table === 'request_files' && !hasRequests) continue;
    const rows = await db
      .selectFrom(table as 'special_files')
      .selectAll()
      .execute();
    for (const row of rows) for (const key of filesNamedBy(table, row)) keys.add(key);
  }
  return keys;
}
