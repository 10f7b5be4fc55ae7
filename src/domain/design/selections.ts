import { wholeChoice, type Choice, type SlotOption } from './design';
import { decodeDesign, isCount, parseList, unpackList } from './link';

/** An option in a slot, with the ids that the API gives to its three parts. */
export interface IdentifiedChoice extends SlotOption {
  roomId: number;
  groupId: number;
  optionId: number;
}

export interface Selections {
  /** Only our own links say which package the design started from. */
  package?: string;
  choices: Choice[];
  /** How many items of a plain list name nothing in this layout. */
  unknown: number;
}

/**
 * Reads an address's `selections`: one of our links, or a JSON list that is plain or packed
 * with lz-string. Gives nothing if the text is damaged.
 */
export function readSelections(
  text: string,
  known: readonly IdentifiedChoice[],
): Selections | undefined {
  const design = decodeDesign(text);
  if (design) return { ...design, unknown: 0 };

  const items = text.startsWith('[') ? parseList(text) : unpackList(text);
  const keys = items?.map(keyOf);
  if (!keys?.every((key) => key !== undefined)) return undefined;

  const byKey = new Map(known.flatMap((choice) => keysOf(choice).map((key) => [key, choice])));
  const choices = keys.flatMap((key, at) => {
    const found = byKey.get(key);
    if (!found) return [];
    const { room, group, material } = found;
    const { count } = items?.[at] as { count?: unknown };
    return wholeChoice({ room, group, material, ...(isCount(count) && { count }) });
  });
  return { choices, unknown: keys.length - choices.length };
}

function keysOf({ room, group, material, roomId, groupId, optionId }: IdentifiedChoice): string[] {
  return [
    `${room}/${group}=${material}`,
    `${room}-${group}-${material}`,
    `${roomId}-${groupId}-${optionId}`,
    `${roomId}:${optionId}`,
  ];
}

/** A list item is a key, or an object as the API's lists of selections hold them. */
function keyOf(item: unknown): string | undefined {
  if (typeof item === 'string') return item;
  if (typeof item !== 'object' || item === null) return undefined;
  const { tab_id: room, id, selection_id: option = id } = item as Record<string, unknown>;
  return isId(room) && isId(option) ? `${room}:${option}` : undefined;
}

function isId(value: unknown): value is string | number {
  return typeof value === 'number' || typeof value === 'string';
}
