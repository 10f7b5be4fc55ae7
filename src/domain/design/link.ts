import lzString from 'lz-string';
import type { PriceList } from '../catalogue/price-list';
import { isOption, ownChoices, visibleChoices } from './choose';
import { plainChoice, type Choice, type Design } from './design';
import { pinsToTell, type Pin } from './pins';

const CHECKSUM_LENGTH = 7;
/** lz-string can grow quadratically, so both ends are bounded; real designs need a tenth. */
const MAX_PACKED_LENGTH = 8_000;
const MAX_UNPACKED_LENGTH = 200_000;

/**
 * A design as letters, digits, `-` and `_`. The first form is `1`, the packed codes and a checksum.
 * Counts and pins need the second: `2`, the length of the packed codes, those, the pins in base64
 * and a checksum. Pins stay out of the packing, so that they never meet its bounds. The checksum
 * comes last because chat programs drop a link's final `-` or `_`.
 */
export function encodeDesign(priceList: PriceList, design: Design): string {
  // An agreed line may hold what is no option any more, and whoever opens the link would lose.
  const choices = visibleChoices(priceList, design).filter((choice) => isOption(priceList, choice));
  const parts = partsOf({ ...design, choices });
  if (parts.packed.length <= MAX_PACKED_LENGTH) return joined(parts);
  // A layout of hundreds of slots would outgrow a link, so there the package stands for the rest.
  const own = { ...design, choices: ownChoices(priceList, design) };
  return encodeChoices({ ...design, choices: visibleChoices(priceList, own) });
}

export function encodeChoices(design: Design): string {
  return joined(partsOf(design));
}

interface Parts {
  packed: string;
  /** Missing in the first form. */
  pins?: string;
}

function partsOf({ package: start, choices }: Design): Parts {
  const codes: unknown[] = [start];
  const pinned: unknown[] = [];
  for (const [position, choice] of choices.entries()) {
    const { room, group, material, count, pins, ...unwritten } = plainChoice(choice);
    unwritten satisfies Record<string, never>;
    // A count other than 1 follows its material. Each pin names its choice by position.
    codes.push(room, group, material, ...(count === 1 ? [] : [count]));
    for (const { at, note } of pinsToTell(pins)) pinned.push([position, note, at?.x, at?.y]);
  }
  const packed = lzString.compressToEncodedURIComponent(JSON.stringify(codes)).replaceAll('+', '_');
  if (pinned.length > 0) return { packed, pins: toBase64Url(JSON.stringify(pinned)) };
  return codes.some(isCount) ? { packed, pins: '' } : { packed };
}

function joined({ packed, pins }: Parts): string {
  const length = packed.length.toString(36).padStart(3, '0');
  const body = pins === undefined ? `1${packed}` : `2${length}${packed}${pins}`;
  return body + checksum(body);
}

function splitLink(text: string): Parts | undefined {
  const body = text.slice(0, -CHECKSUM_LENGTH);
  const end = 4 + parseInt(body.slice(1, 4), 36);
  const parts = body.startsWith('1')
    ? { packed: body.slice(1) }
    : { packed: body.slice(4, end), pins: body.slice(end) };
  return joined(parts) === text ? parts : undefined;
}

/** The design that a link asks for, or nothing if the text is not a whole link of ours. */
export function decodeDesign(text: string): Design | undefined {
  const parts = splitLink(text);
  const [start, ...codes] = (parts && unpackList(parts.packed.replaceAll('_', '+'))) ?? [];
  const pinned = parts?.pins ? parseList(fromBase64Url(parts.pins)) : [];
  if (!isText(start) || !pinned) return undefined;

  const choices: Choice[] = [];
  for (let at = 0; at < codes.length; at += isCount(codes[at + 3]) ? 4 : 3) {
    const [room, group, material, count] = codes.slice(at, at + 4);
    if (!isText(room) || !isText(group) || !isText(material)) return undefined;
    choices.push({ room, group, material, count: isCount(count) ? count : 1, pins: [] });
  }
  for (const item of pinned) {
    const [position, note, x, y] = Array.isArray(item) ? (item as unknown[]) : [];
    const choice = isCount(position) && choices[position];
    if (!choice || !isText(note)) return undefined;
    const at: Pin['at'] = typeof x === 'number' && typeof y === 'number' ? { x, y } : null;
    choice.pins.push({ at, note });
  }
  return { package: start, choices };
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string {
  try {
    const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return '';
  }
}

export function unpackList(packed: string): unknown[] | undefined {
  if (packed.length > MAX_PACKED_LENGTH) return undefined;
  try {
    return parseList(lzString.decompressFromEncodedURIComponent(packed));
  } catch {
    return undefined;
  }
}

export function parseList(json: string): unknown[] | undefined {
  if (json.length > MAX_UNPACKED_LENGTH) return undefined;
  try {
    const value: unknown = JSON.parse(json);
    return Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** FNV-1a. It notices a cut or mistyped link, which lz-string would unpack without complaint. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
