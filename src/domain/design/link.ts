import lzString from 'lz-string';
import type { PriceList } from '../catalogue/price-list';
import { ownChoices, visibleChoices } from './choose';
import { type Choice, type ChoiceFields, type Design } from './design';

const VERSION = '1';
const CHECKSUM_LENGTH = 7;
/** lz-string can grow quadratically, so both ends are bounded; real designs need a tenth. */
const MAX_PACKED_LENGTH = 8_000;
const MAX_UNPACKED_LENGTH = 100_000;

/**
 * A design as letters, digits, `-` and `_`: the version, the packed codes, a checksum. The
 * checksum comes last because chat programs drop a link's final `-` or `_`.
 */
export function encodeDesign(priceList: PriceList, design: Design): string {
  const encode = (choices: Choice[]): string =>
    encodeChoices({ ...design, choices: visibleChoices(priceList, { ...design, choices }) });
  const whole = encode(design.choices);
  // A layout of hundreds of slots would outgrow a link, so there the package stands for the rest.
  return whole.length <= MAX_PACKED_LENGTH ? whole : encode(ownChoices(priceList, design));
}

export function encodeChoices(design: Design): string {
  const codes = design.choices.flatMap(({ room, group, material }) =>
    Object.values({ room, group, material } satisfies ChoiceFields),
  );
  const packed = lzString.compressToEncodedURIComponent(JSON.stringify([design.package, ...codes]));
  const body = VERSION + packed.replaceAll('+', '_');
  return body + checksum(body);
}

/** The design that a link asks for, or nothing if the text is not a whole link of ours. */
export function decodeDesign(text: string): Design | undefined {
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (!body.startsWith(VERSION) || body + checksum(body) !== text) return undefined;

  const codes = unpackList(body.slice(VERSION.length).replaceAll('_', '+'));
  if (!codes?.every((code) => typeof code === 'string') || codes.length % 3 !== 1) return undefined;
  const choices: Choice[] = [];
  for (let at = 1; at < codes.length; at += 3) {
    const [room, group, material] = codes.slice(at, at + 3) as [string, string, string];
    choices.push({ room, group, material });
  }
  return { package: codes[0] as string, choices };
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
