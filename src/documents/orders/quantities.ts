import Big from 'big.js';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { textIn, type Locale } from '../../domain/language';
import { wordsIn } from '../pdf/wording';
import type { ListEntry, ListLine, OrderList, Status } from './order-list';
import { joinNotes, productOf, specialNotes, type Product } from './product';
import { tableOf, type Table } from './table';
import { listWordsIn } from './wording';

type Sum = Product & Record<Status, Big> & { note: string };

/** What to order from each seller. Only what is the same product in every respect is added up. */
export function quantitiesTable(list: OrderList, locale: Locale): Table {
  const [words, common] = [listWordsIn(locale), wordsIn(locale)];
  return tableOf<Sum>(
    words('quantities'),
    2,
    [
      [words('seller'), (sum) => sum.seller],
      [words('materialCode'), (sum) => sum.code],
      [common('material'), (sum) => sum.name],
      [words('unit'), (sum) => sum.unit],
      [words('confirmedQuantity'), (sum) => sum.confirmed.toFixed(), 'number'],
      [words('provisionalQuantity'), (sum) => sum.provisional.toFixed(), 'number'],
      [common('total'), (sum) => sum.confirmed.plus(sum.provisional).toFixed(), 'number'],
      [words('manufacturer'), (sum) => sum.manufacturer],
      [words('productCode'), (sum) => sum.productCode],
      [words('finishing'), (sum) => sum.finishing],
      [words('note'), (sum) => sum.note],
    ],
    bySellerAndCode(sumsOf(list, locale), locale),
  );
}

function sumsOf({ entries, materials }: OrderList, locale: Locale): Sum[] {
  const words = listWordsIn(locale);
  const current = new Map(
    materials.map((material) => [material.code, JSON.stringify(productOf(material, locale))]),
  );

  function noteOn(line: ListLine, entry: ListEntry, key: string): string {
    if (line.special) {
      const place = [line.roomName, line.groupName].map((name) => textIn(name, locale));
      return joinNotes([
        `${apartmentLabel(entry)}, ${place.join(', ')}`,
        ...specialNotes(line, locale),
      ]);
    }
    if (!current.has(line.material)) return words('retiredMaterial');
    return current.get(line.material) === key ? '' : words('changedMaterial');
  }

  const sums = new Map<string, Sum>();
  for (const entry of entries) {
    for (const line of entry.lines.filter(({ count }) => count > 0)) {
      const product = productOf(line, locale);
      // Two special solutions are never the same thing, whatever they are called.
      const key = line.special ? String(sums.size) : JSON.stringify(product);
      const sum = sums.get(key) ?? {
        ...product,
        confirmed: Big(0),
        provisional: Big(0),
        note: noteOn(line, entry, key),
      };
      sum[line.status] = sum[line.status].plus(line.quantity);
      sums.set(key, sum);
    }
  }
  return [...sums.values()];
}

/** Those without a seller come last. */
function bySellerAndCode(sums: Sum[], locale: Locale): Sum[] {
  const order = new Intl.Collator(locale, { numeric: true });
  return sums.toSorted(
    (a, b) =>
      Number(!a.seller) - Number(!b.seller) ||
      order.compare(a.seller, b.seller) ||
      order.compare(a.code, b.code),
  );
}
