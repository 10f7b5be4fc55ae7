import type { LineView } from '../../contract/saved-packages';
import { slotFinder } from '../../domain/design/design';
import { pinsToTell } from '../../domain/design/pins';
import { sumCents, type Cents } from '../../domain/money';
import type { Summary } from '../packages/summary';

/** One slot as two designs have it. An order may lack a slot that today's catalogue has. */
export interface Difference {
  /** Either side's, for what both have in common. */
  slot: LineView;
  sides: [LineView | undefined, LineView | undefined];
  /** The second less the first. */
  cents: Cents;
}

export interface Differences {
  rooms: { room: Summary['rooms'][number]; lines: Difference[] }[];
  /** Related works, fees and what is in no room. With it, the lines add up. */
  otherCents: Cents;
  /** The second less the first. */
  totalCents: Cents;
  /** Something that differs has no price yet. */
  isIncomplete: boolean;
}

export function differencesOf(first: Summary, second: Summary): Differences {
  const [inFirst, inSecond] = [slotFinder(first.lines), slotFinder(second.lines)];
  const differing = [...first.lines, ...second.lines.filter((line) => !inFirst(line))]
    .map((slot): Difference => {
      const [one, other] = [inFirst(slot), inSecond(slot)];
      return { slot, sides: [one, other], cents: (other?.cents ?? 0) - (one?.cents ?? 0) };
    })
    .filter(({ sides: [one, other], cents }) => cents !== 0 || holding(one) !== holding(other));
  const rooms = first.rooms.map((room) => ({
    room,
    lines: differing.filter(({ slot }) => slot.room === room.code && !slot.hidden),
  }));
  const totalCents = second.total_cents - first.total_cents;
  const shownCents = sumCents(rooms.flatMap(({ lines }) => lines).map(({ cents }) => cents));
  return {
    rooms,
    otherCents: totalCents - shownCents,
    totalCents,
    isIncomplete: differing.some(({ sides }) => sides.some(lacksPrice)),
  };
}

export function differsOnlyInPins({ sides: [one, other], cents }: Difference): boolean {
  return (
    cents === 0 && holding(one && { ...one, pins: [] }) === holding(other && { ...other, pins: [] })
  );
}

export function lacksPrice(line: LineView | undefined): boolean {
  return line !== undefined && (line.onRequest || line.special?.isPriced === false);
}

/** At count 0 it does not matter which option waits. */
function holding(line: LineView | undefined): string {
  return line?.count
    ? JSON.stringify([line.material, line.count, line.special?.id, pinsToTell(line.pins)])
    : '';
}
