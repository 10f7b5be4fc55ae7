import type { PdfContent } from '../../documents/pdf/paper';
import { firstOf } from '../../domain/by-code';
import { numberPins } from '../../domain/design/pin-numbers';
import type { Locale } from '../../domain/language';
import type { Order, SheetLine } from '../../domain/order/order';
import type { Database } from '../base/database/open';
import { materialsEver } from '../catalogue/materials-ever';

/** What was built, hidden works too. It has no prices, since it may pass to the home's next owner. */
export async function handOverContent(
  db: Database,
  { id, sheet, revisions }: Order,
  locale: Locale,
): Promise<PdfContent> {
  const built = sheet.lines.filter(({ count }) => count > 0);
  const { confirmedAt, timezone } = firstOf(revisions.slice(-1));
  return {
    sheet: {
      ...{ ...sheet, totalCents: 0, includedPackageName: null },
      rooms: sheet.rooms.filter(({ code }) => built.some(({ room }) => room === code)),
      lines: built.map(unpriced),
    },
    ...{ locale, at: confirmedAt, timezone },
    order: { id, pins: numberPins(sheet.lines), hasOpenStages: false },
    handOver: await productFacts(db, id, built),
  };
}

function unpriced(line: SheetLine): SheetLine {
  return {
    ...{ ...line, cents: 0, hidden: false, replaces: null, basis: undefined, allowance: undefined },
    special: line.special && { ...line.special, files: [] },
  };
}

/**
 * Links go stale, so they are the workbook's latest, also of a material that has left it. A code
 * that has come to mean another product gives none.
 */
async function productFacts(
  db: Database,
  orderId: number,
  lines: SheetLine[],
): Promise<PdfContent['handOver']> {
  const order = db.selectFrom('orders').select('project_id').where('id', '=', orderId);
  const materials = [
    ...(await materialsEver(db, (await order.executeTakeFirstOrThrow()).project_id)).values(),
  ];
  const same = new Set(
    materials.filter(({ code, productCode = null }) => {
      const own = lines.filter(({ material, special }) => material === code && !special);
      return (
        own.length > 0 && own.every((line) => (line.productCode ?? productCode) === productCode)
      );
    }),
  );
  return new Map(
    materials.map((one) => {
      const { code, url, productType, productCode, unit } = one;
      return [code, { today: { productCode, unit }, ...(same.has(one) && { url, productType }) }];
    }),
  );
}
