import { findSlot, plainChoice } from '../design/design';
import type { Line } from '../design/lines';
import { LOCALES, type Text } from '../language';
import type { Decimal } from '../money';

/** What a buyer has before them when they confirm. */
export interface Confirmable {
  lines: readonly Line[];
  vat: Decimal;
  /** The project's, on tax and payment. */
  note?: Text;
  /** Changes whenever the company's terms do. */
  termsDigest: string;
}

/** Equal on the server and in the browser exactly when both hold the same offer. */
export function digestOf({ lines, vat, note = {}, termsDigest }: Confirmable): string {
  const notes = Object.keys(note).length > 0 ? [inOrder(note)] : [];
  return fingerprint(JSON.stringify([vat, termsDigest, ...notes, ...lines.map(substanceOf)]));
}

function inOrder(text: Text): unknown[] {
  return LOCALES.map((locale) => text[locale]);
}

/** A slot that is new has no `before`, and one that is gone no `after`. */
export interface ChangedLine {
  before?: Line;
  after?: Line;
}

export function changedLines(before: readonly Line[], after: readonly Line[]): ChangedLine[] {
  const pairs: ChangedLine[] = [
    ...after.map((line) => ({ before: findSlot(before, line), after: line })),
    ...before.filter((line) => !findSlot(after, line)).map((line) => ({ before: line })),
  ];
  return pairs.filter(
    ({ before, after }) => !before || !after || substanceOf(before) !== substanceOf(after),
  );
}

function substanceOf(line: Line): string {
  const { room, group, material, count, pins, ...unsaid } = plainChoice(line);
  unsaid satisfies Record<string, never>;
  return JSON.stringify([
    [room, group, material, line.quantity, line.unit, line.cents],
    [count, line.onRequest, pins.map(({ at, note }) => [at?.x, at?.y, note])],
    [line.name, line.description, line.finishing].map(inOrder),
    [line.manufacturer, line.productCode, line.special?.files.map(({ id }) => id)],
  ]);
}

/** 64-bit FNV-1a. It has only to notice a change, and pages on plain HTTP have no WebCrypto. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}
