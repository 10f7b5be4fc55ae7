/** For references that a checked catalogue guarantees: a miss is our bug, not bad input. */
export function byCode<Thing extends { code: string }>(
  things: readonly Thing[],
  code: string,
): Thing {
  const thing = things.find((candidate) => candidate.code === code);
  if (!thing) throw new Error(`Nothing has the code "${code}"`);
  return thing;
}

export function firstOf<Thing>(things: readonly Thing[]): Thing {
  const [thing] = things;
  if (thing === undefined) throw new Error('Expected at least one');
  return thing;
}

/** Works a thing out once for each object. Price lists and designs never change once made. */
export function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

export function groupBy<Thing, Key>(
  things: readonly Thing[],
  keyOf: (thing: Thing) => Key,
): Map<Key, Thing[]> {
  const groups = new Map<Key, Thing[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}

/** Things without a heading come first, or they would seem to belong to the one above them. */
export function underHeadings<Thing>(
  things: readonly Thing[],
  headingOf: (thing: Thing) => string,
): [heading: string, things: Thing[]][] {
  return [...groupBy(things, headingOf)].sort(([a], [b]) => Number(!b) - Number(!a));
}
