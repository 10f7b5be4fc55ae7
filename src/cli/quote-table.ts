import { byCode } from '../domain/by-code';
import { apartmentLabel } from '../domain/catalogue/apartment-label';
import { vatOf } from '../domain/catalogue/build-price-list';
import type { Apartment, Catalogue, Layout, Package } from '../domain/catalogue/catalogue';
import { findSlot } from '../domain/design/design';
import { timesCount } from '../domain/design/lines';
import type { Quote } from '../domain/design/quote';
import { textIn } from '../domain/language';
import { formatCents, formatDecimal } from '../domain/money';

const HEADINGS = ['Room', 'Group', 'Material', 'Name', 'Count', 'Quantity', 'Price'];
const FIRST_FIGURE = HEADINGS.indexOf('Count');

interface Quoted {
  catalogue: Catalogue;
  apartment?: Apartment;
  layout: Layout;
  start: Package;
}

/** Shows codes, since those are what `--choose` takes. */
export function quoteTable(
  { catalogue, apartment, layout, start }: Quoted,
  { lines, total_cents }: Quote,
): string {
  const rows = lines.map((line) => {
    const { name, unit } = byCode(catalogue.materials, line.material);
    return [
      line.room,
      byCode(catalogue.groups, line.group).hidden ? `${line.group} (hidden)` : line.group,
      line.material,
      textIn(name, 'en'),
      String(line.count),
      `${formatDecimal(timesCount(findSlot(layout.slots, line)?.quantity ?? '0', line.count))} ${unit}`,
      line.on_request ? 'on request' : formatCents(line.cents),
    ];
  });
  const { name, includedPackage } = catalogue.project;
  const basis = includedPackage ? `, as differences from the package ${includedPackage}` : '';
  return [
    `${name}${apartment ? `, apartment ${apartmentLabel(apartment)}` : ''}, layout ${layout.code}, package ${start.code}`,
    `Prices with ${formatDecimal(vatOf(catalogue))}% VAT${basis}`,
    '',
    ...aligned([HEADINGS, ...rows, ['Total', '', '', '', '', '', formatCents(total_cents)]]),
    ...(lines.some((line) => line.on_request)
      ? ['', 'What is on request is not in the total yet.']
      : []),
  ].join('\n');
}

function aligned(rows: string[][]): string[] {
  const widths = HEADINGS.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const pad = (text: string, column: number): string =>
    column < FIRST_FIGURE ? text.padEnd(widths[column] ?? 0) : text.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  '));
}
