import type { Apartment, Catalogue, Layout } from './catalogue';

/**
 * A layout with one apartment's own quantities in its slots. Where the room book has nothing for
 * the apartment, it is the very layout that was given.
 */
export function measuredLayout<Usual extends Layout>(
  { groups }: Pick<Catalogue, 'groups'>,
  layout: Usual,
  { roomBook = [] }: Pick<Apartment, 'roomBook'> = {},
): Usual {
  // A variant's own row comes last, and so replaces the room's general one whole.
  const rows = [undefined, layout.code].flatMap((code) =>
    roomBook.filter((row) => row.layout === code),
  );
  if (rows.length === 0) return layout;

  const measuresIn = new Map(rows.map(({ room, measures }) => [room, measures]));
  const measureOf = new Map(groups.map(({ code, measure }) => [code, measure]));
  const slots = layout.slots.map((slot) => {
    const measure = measureOf.get(slot.group);
    const quantity = measure && measuresIn.get(slot.room)?.[measure];
    return quantity ? { ...slot, quantity } : slot;
  });
  return { ...layout, slots };
}
