import type { FastifyInstance } from 'fastify';
import type { Table } from '../../../documents/orders/table';
import { SECOND } from '../../base/instants';
import { openProcessPool } from '../../base/process-pool';
import type { Storage } from '../../base/storage';
import { XLSX_TYPE, type StoredFile } from '../../files/signed-links';
import { keepTemporarily } from '../../files/temporary-files';
import type { ListTask } from './write-list';

type Format = ListTask['format'];

const TYPES: Record<Format, string> = { xlsx: XLSX_TYPE, csv: 'text/csv; charset=utf-8' };

/** Writes a file to download, and keeps it for as long as its link works. `name` has no ending. */
export interface Spreadsheets {
  orderList: (name: string, task: ListTask) => Promise<StoredFile>;
  xlsx: (name: string, tables: Table[]) => Promise<StoredFile>;
  csv: (name: string, text: string) => Promise<StoredFile>;
}

export function openSpreadsheets(app: FastifyInstance, storage: Storage): Spreadsheets {
  // A large project's list takes seconds to write, for which no other request may wait.
  const writer = openProcessPool('list-process', import.meta.url, {
    size: 1,
    idleTimeoutMs: 30 * SECOND,
  });
  app.addHook('onClose', () => writer.destroy());

  async function keep(name: string, format: Format, bytes: unknown): Promise<StoredFile> {
    const file = await keepTemporarily(storage, bytes as Uint8Array);
    return { file, name: `${name}.${format}`, type: TYPES[format] };
  }
  return {
    orderList: async (name, task) => keep(name, task.format, await writer.run(task)),
    xlsx: async (name, tables) =>
      keep(name, 'xlsx', await writer.run(tables, { name: 'writeTables' })),
    csv: (name, text) => keep(name, 'csv', Buffer.from(text)),
  };
}
