import { cause } from '../causes/cause';
import { quoted, type Findings, type Place } from '../problem';
import { measuresOf } from '../sheets/schemas';
import type { Sheets } from '../sheets/sheet';

/** VAT may double a price, and taking off the included price may double it again. */
const MOST_EUROS = Number.MAX_SAFE_INTEGER / 100 / 4;

/**
 * Makes sure that every total fits into exact integer cents. This is only an upper bound and
 * never a price, so floating point will do.
 */
export function checkPriceRange(sheets: Sheets, findings: Findings): void {
  const size = (value = '0'): number => Math.abs(Number(value));
  const perUnit = new Map(
    sheets.materials.rows.map(({ values }) => [
      values.material,
      size(values.unit_price) + size(values.install_price),
    ]),
  );
  const dearest = new Map<string | undefined, { perUnit: number; additional: number }>();
  for (const { values } of sheets.options.rows) {
    const before = dearest.get(values.group);
    dearest.set(values.group, {
      perUnit: Math.max(before?.perUnit ?? 0, perUnit.get(values.material) ?? 0),
      additional: Math.max(before?.additional ?? 0, size(values.additional_price)),
    });
  }

  const groups = new Map(sheets.groups.rows.map(({ values }) => [values.group, values]));
  const measures = measuresOf([...groups.values()]);
  const largest = new Map<string, { amount: number; place: Place }>();
  for (const row of sheets.roombook.rows) {
    for (const measure of measures) {
      const amount = size(row.values[measure]);
      if (amount <= (largest.get(measure)?.amount ?? 0)) continue;
      largest.set(measure, { amount, place: row.place(measure) });
    }
  }

  const refused = new Set<Place>();
  const totals = new Map<string, number>();
  for (const row of sheets.quantities.rows) {
    const { layout, group, quantity } = row.values;
    const price = dearest.get(group);
    if (layout === undefined || group === undefined || !price) continue;
    const before = totals.get(layout) ?? 0;
    const { max_count: count = 1, allowance, measure = '' } = groups.get(group) ?? {};
    const usual = { amount: size(quantity), place: row.place('quantity') };
    const measured = largest.get(measure);
    const { amount, place } = measured && measured.amount > usual.amount ? measured : usual;
    const total = before + count * ((price.perUnit + size(allowance)) * amount + price.additional);
    totals.set(layout, total);
    if (total <= MOST_EUROS || before > MOST_EUROS) continue;
    if (refused.has(place)) continue;
    refused.add(place);
    findings.refuse(place, cause('total-too-large', { group: quoted(group) }));
  }
}
