import { Draft } from '../../tests/workbook/fixtures/draft';

/**
 * Hundredths of each material, from the sample's tables and none of the product's code.
 * All is standard but the floor of A-1's bedroom.
 */
export function countMaterials() {
  const { sheets } = new Draft('kalda');
  const [apartments, quantities, options] = ['apartments', 'quantities', 'options'].map((name) =>
    sheets[name].slice(1),
  );
  const sums: Record<string, number> = {};
  for (const [building, number, layouts] of apartments) {
    for (const [layout, room, group, quantity] of quantities) {
      if (layout !== layouts.split('|')[0]) continue;
      const offered = options.filter((option) => option[0] === group);
      const standard = offered.find((option) => option[2].includes('standard')) ?? offered[0];
      const isChosen = `${building}-${number} ${room} ${group}` === 'A-1 bedroom floor';
      const material = isChosen ? 'FL-002' : standard[1];
      sums[material] = (sums[material] ?? 0) + hundredths(quantity);
    }
  }
  return sums;
}

const hundredths = (value: unknown) => Math.round(Number(value) * 100);

export function sumBy(rows: Record<string, unknown>[], key: string, amount: string) {
  const sums: Record<string, number> = {};
  for (const row of rows)
    sums[`${row[key]}`] = (sums[`${row[key]}`] ?? 0) + hundredths(row[amount]);
  return sums;
}
