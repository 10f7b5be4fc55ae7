import type { Pin } from './pins';

export interface NumberedPin extends Pin {
  room: string;
  group: string;
  /** Counts through the whole design, so that one plan can hold them all. */
  number: number;
}

/** In the order of the lines. The screen and the papers both number by this. */
export function numberPins(
  lines: readonly { room: string; group: string; hidden: boolean; pins: Pin[] }[],
): NumberedPin[] {
  return lines
    .flatMap(({ room, group, hidden, pins }) =>
      hidden ? [] : pins.map((pin) => ({ ...pin, room, group })),
    )
    .map((pin, index) => ({ ...pin, number: index + 1 }));
}
