import pMap from 'p-map';

/** Enough to hide a bucket's round trips, and few enough to hold their files in memory. */
const AT_ONCE = 6;

/** After a failure nothing new is begun, and what was begun ends before this throws. */
export async function severalAtOnce<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  // Left to itself, p-map would throw while other work is still in flight.
  const attempt = async (item: Item): Promise<unknown> =>
    failures.length > 0 || work(item).catch((error: unknown) => failures.push(error));
  await pMap(items, attempt, { concurrency: AT_ONCE });
  if (failures.length > 0) throw failures[0];
}
