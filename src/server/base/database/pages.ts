const PAGE_SIZE = 50;

/** One more than a page holds, which tells whether another follows. */
export const ROWS_TO_READ = PAGE_SIZE + 1;

/** Of rows that come newest first. `next` is what the following page's rows must be older than. */
export function pageOfRows<Row extends { id: number }>(
  rows: Row[],
): [page: Row[], next: number | null] {
  const page = rows.slice(0, PAGE_SIZE);
  return [page, rows.length > PAGE_SIZE ? (page.at(-1)?.id ?? null) : null];
}
