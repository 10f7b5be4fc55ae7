import { slotFinder } from '../domain/design/design';
import { textIn, type Locale } from '../domain/language';
import type { Cents } from '../domain/money';
import { shownChange } from '../domain/order/change';
import type { OrderRecord, SheetLine, SheetRoom } from '../domain/order/order';
import type { Amendment } from '../domain/order/revisions';
import { wordsIn } from './pdf/wording';

/** The papers of one confirmation of everything need not speak of revisions or stages. */
export function confirmsAll({
  number,
  kind,
  isFinal,
}: Pick<OrderRecord, 'number' | 'kind' | 'isFinal'>): boolean {
  return number === 1 && kind === 'confirmation' && isFinal;
}

/** Empty in a project without stages. Their names may hold commas. */
export function stageNames({ stages }: Pick<OrderRecord, 'stages'>, locale: Locale): string {
  const listed = stages.filter(({ code }) => code !== '');
  return listed.map(({ code, name }) => textIn(name, locale) || code).join('; ');
}

/** `Oak`, `3 × Socket` or `none` */
export function heldText(
  { name, count }: Pick<SheetLine, 'name' | 'count'>,
  locale: Locale,
): string {
  const words = wordsIn(locale);
  if (count === 0) return words('none');
  const thing = textIn(name, locale) || words('special');
  return count > 1 ? `${count} × ${thing}` : thing;
}

/** Each slot that a change sets, new against old, with what that adds to the total. */
export function changesOf(
  change: Pick<Amendment, 'lines' | 'replaced'>,
  rooms: Pick<SheetRoom, 'code' | 'name'>[],
  locale: Locale,
): { text: string; cents: Cents }[] {
  const { lines, replaced } = shownChange(change);
  const [words, oldIn] = [wordsIn(locale), slotFinder(replaced)];
  return lines.map((line) => {
    const old = oldIn(line);
    const room = rooms.find(({ code }) => code === line.room)?.name ?? { et: line.room };
    const values = {
      slot: [room, line.groupName].map((name) => textIn(name, locale)).join(', '),
      now: heldText(line, locale),
      before: old ? heldText(old, locale) : words('none'),
    };
    const isSameThing = old?.material === line.material && old.count === line.count;
    const isMoved = isSameThing && JSON.stringify(old.pins) !== JSON.stringify(line.pins);
    return {
      text: words(isMoved ? 'placesChanged' : 'slotChanged', values),
      cents: line.cents - (old?.cents ?? 0),
    };
  });
}
