import type { ReadableAtom } from 'nanostores';
import type { Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, type Loaded } from './loadable';

export interface Listed<Item> {
  items: Item[];
  /** Null when there are no older ones. */
  next: number | null;
}

/** A list that comes newest first, a page at a time. */
export interface PagedList<Item, Filter> {
  $listed: ReadableAtom<Loaded<Listed<Item>>>;
  open: (filter: Filter) => Promise<void>;
  /** Keeps as many pages as are shown. */
  refresh: () => Promise<void>;
  loadOlder: () => Promise<void>;
  change: (change: (items: Item[]) => Item[]) => void;
  close: () => void;
}

export function createPagedList<Page extends { next: number | null }, Item, Filter>(
  context: FlowContext,
  fetchPage: (
    filter: Filter,
    before: number | undefined,
    handles?: 'all',
  ) => Promise<Outcome<Page>>,
  itemsOf: (page: Page) => Item[],
): PagedList<Item, Filter> {
  const listed = createLoadable<Listed<Item>>(context);
  let filter: Filter;
  let pages = 1;

  async function fetchPages(count = pages, before?: number): Promise<Outcome<Listed<Item>>> {
    const page = await fetchPage(filter, before, 'all');
    if (!page.ok) return page;
    const [items, { next }] = [itemsOf(page.data), page.data];
    if (count === 1 || next === null) return { ok: true, data: { items, next } };
    const rest = await fetchPages(count - 1, next);
    if (!rest.ok) return rest;
    return { ok: true, data: { ...rest.data, items: [...items, ...rest.data.items] } };
  }

  return {
    $listed: listed.$loaded,
    close: listed.clear,
    open(wanted) {
      [filter, pages] = [wanted, 1];
      return listed.load(fetchPages());
    },
    refresh: () => listed.renew(() => fetchPages()),
    // A failure is a toast, and leaves the rows that are shown.
    async loadOlder() {
      const shown = listed.value();
      if (!shown?.next) return;
      const older = await fetchPage(filter, shown.next);
      if (!older.ok || listed.value()?.next !== shown.next) return;
      pages++;
      listed.change(({ items }) => ({
        items: [...items, ...itemsOf(older.data)],
        next: older.data.next,
      }));
    },
    change: (change) => listed.change((held) => ({ ...held, items: change(held.items) })),
  };
}
