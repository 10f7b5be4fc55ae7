import type { RoomView } from '../../src/contract/start';
import type { Picture } from '../../src/contract/values';
import type { Work } from '../../src/designer/state';
import { byCode } from '../../src/domain/by-code';
import { findSlot } from '../../src/domain/design/design';
import type { Locale } from '../../src/domain/language';
import { loadCatalogue } from '../app/messages';
import { PANEL_TEXTS } from '../app/with-panel-texts';

const PARALLEL = 2;

export interface OpenRoom {
  layout: Work['layout'];
  room: RoomView;
  size: keyof Picture;
  locale: Locale;
}

/** Fetches all that a choice in the room may need, so that it shows without a request. */
export function prefetch({ layout, room, size, locale }: OpenRoom, left: AbortSignal): void {
  const queue = [
    ...(room.picture?.overlays.map(({ picture }) => picture[size]) ?? []),
    ...ruledSwatches(layout, room),
  ];
  // Held on to, so that the browser keeps them in memory while the room is open.
  const images: HTMLImageElement[] = [];
  left.addEventListener('abort', () => (images.length = 0));

  function fetchNext(): void {
    const address = queue.shift();
    if (!address || left.aborted) return;
    const image = new Image();
    image.fetchPriority = 'low';
    image.onload = image.onerror = fetchNext;
    image.src = address;
    images.push(image);
  }

  // The one view that a choice can call up, and its texts.
  void Promise.allSettled([import('../frame/notice-card'), loadCatalogue(PANEL_TEXTS, locale)]);
  for (let lane = 0; lane < PARALLEL; lane++) fetchNext();
}

/** Those of the options that a rule may bring into view. */
function ruledSwatches({ priceList, materials }: Work['layout'], room: RoomView): string[] {
  const { groups, slots, rules } = priceList;
  return groups
    .filter(({ code, hidden }) => !hidden && findSlot(slots, { room: room.code, group: code }))
    .filter(({ code }) => rules.some((rule) => rule.thenGroup === code))
    .flatMap(({ options }) => options)
    .flatMap(({ material }) => byCode(materials, material).swatch?.phone ?? []);
}
