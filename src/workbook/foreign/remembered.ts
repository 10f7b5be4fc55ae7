import type { Mapping } from '../../domain/catalogue/tables';

/** What a person said of a file, kept for the next one with such headers. */
export interface Memory {
  id?: number;
  headers: string[];
  mapping: Pick<Mapping, 'columns' | 'sheets' | 'with_vat' | 'offers'>;
}

/** As many as one column that was renamed makes. */
const MOST_DIFFERENCES = 2;

/** The nearest, if it has about the same headers. */
export function recall(memories: Memory[], headers: string[]): Memory | undefined {
  const near = memories.flatMap((memory) => {
    const shared = memory.headers.filter((header) => headers.includes(header)).length;
    const differences = memory.headers.length + headers.length - 2 * shared;
    const isNear = differences <= MOST_DIFFERENCES && shared >= Math.max(2, 2 * differences);
    return isNear ? { memory, differences } : [];
  });
  return near.sort((a, b) => a.differences - b.differences)[0]?.memory;
}
