/** Where one piece goes. A slot with `marks` has exactly one pin for each piece, placed or not. */
export interface Pin {
  /**
   * In shares of the plan's width and height, from its top left corner. Null for a piece that the
   * buyer has not placed: it is ordered all the same, and its place is agreed on site.
   */
  at: { x: number; y: number } | null;
  /** Such as a height. Empty if there is none. */
  note: string;
}

export const MAX_PIN_NOTE_LENGTH = 60;
/** Pins with a place or a note in one design. It bounds a link. */
export const MAX_PINS = 300;

const BLANK: Pin = { at: null, note: '' };

function isFilledIn({ at, note }: Pin): boolean {
  return at !== null || note !== '';
}

export function hasPlacedPin(choices: readonly { pins: Pin[] }[]): boolean {
  return choices.some(({ pins }) => pins.some(({ at }) => at));
}

/** Blank pins at the end follow from the count, so whoever writes or compares pins can leave them out. */
export function pinsToTell(pins: Pin[]): Pin[] {
  return pins.slice(0, pins.map(isFilledIn).lastIndexOf(true) + 1);
}

/** On the plan, to a ten-thousandth of it, with a note of one short line. */
export function tidyPin({ at, note }: Pin): Pin {
  const share = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 1e4) / 1e4;
  return {
    at: at && { x: share(at.x), y: share(at.y) },
    note: note.replace(/\p{Cc}/gu, ' ').slice(0, MAX_PIN_NOTE_LENGTH),
  };
}

/** One for each piece. Of too many, the blank ones go first, and then the latest. */
export function fitPins(pins: Pin[], count: number): Pin[] {
  const kept = pins.length > count ? pins.filter(isFilledIn) : pins;
  return Array.from({ length: count }, (_, piece) => kept[piece] ?? BLANK);
}

export function hasTooManyPins(choices: readonly { pins: Pin[] }[]): boolean {
  return choices.flatMap(({ pins }) => pins.filter(isFilledIn)).length > MAX_PINS;
}
