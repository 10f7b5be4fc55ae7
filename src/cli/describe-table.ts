import type { Tally } from '../workbook/foreign/lay-over';
import type { TableResult } from '../workbook/foreign/read-table';
import type { VatBasis } from '../workbook/foreign/vat';
import { quoted, type Problem } from '../workbook/problem';

const ROWS_NAMED = 10;

/** What was taken from where, so that a wrong guess shows. */
export function describeReading(
  { sheets, vat, pricesWithVat }: TableResult,
  rate: string,
): string[] {
  const lines = sheets.flatMap(
    ({ name, is_taken, header_row, row_count, passed_over, buildings, columns }) => {
      if (!is_taken) return `Sheet ${quoted(name)} is not read.`;
      const left = columns.filter(({ role, is_empty }) => !role && !is_empty);
      return [
        `Sheet ${quoted(name)}: ${row_count} ${row_count === 1 ? 'row' : 'rows'}, ${header_row ? `header in row ${header_row}` : 'no header'}`,
        ...columns
          .filter(({ role }) => role)
          .map(({ role, header }) => `  ${role} ← ${quoted(header)}`),
        ...(buildings.length > 0 ? [`  in building ${buildings.map(quoted).join(', ')}`] : []),
        ...(left.length > 0
          ? [`  left out: ${left.map(({ header }) => quoted(header)).join(', ')}`]
          : []),
        ...(passed_over.length > 0
          ? [`  rows passed over as subtotals or notes: ${listed(passed_over)}`]
          : []),
      ];
    },
  );
  const known = vat.filter(({ doubt }) => !doubt);
  return [...lines, ...known.map((basis) => describeVat(basis, pricesWithVat, rate))].map((line) =>
    line.replace(/\p{Cc}+/gu, ' '),
  );
}

function listed(rows: number[]): string {
  const more = rows.length - ROWS_NAMED;
  return rows.slice(0, ROWS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function describeVat(
  { withVat, source, words = '', rate, hasRowRates }: VatBasis,
  ofProject: boolean,
  own: string,
): string {
  const reason = {
    header: `as the header ${quoted(words)} says`,
    title: `as ${quoted(words)} says`,
    answer: 'as --prices says',
    remembered: 'as was answered for these headers before',
    project: "like the project's, since the file does not say",
  }[source];
  const differs = hasRowRates || (rate ?? own) !== own;
  const taken = hasRowRates ? "Each row's own rate" : `Its ${rate ?? own}%`;
  const steps = [
    withVat && (!ofProject || differs) && ` ${taken} is taken off.`,
    ofProject && (!withVat || differs) && ` The project's ${own}% is added.`,
  ];
  return `Prices are taken as ${withVat ? 'with' : 'without'} VAT, ${reason}.${steps.filter(Boolean).join('')}`;
}

export function describeKept({ kept }: Tally): string[] {
  return kept > 0
    ? [`Edits that stand, since the file says the same as the last one did: ${kept}`]
    : [];
}

const ADVICE: [codes: RegExp, string][] = [
  [/^(?:no-key-column|nothing-to-take)$/, 'Name a column with --map COLUMN=HEADER.'],
  [/^vat-/, 'Add --prices with-vat or --prices without-vat.'],
  [/^no-building$/, 'Add --building with its name.'],
  [/^said-twice$/, 'To read one sheet only, add --sheet with its name.'],
];

/** The options that would settle these problems. */
export function adviceOn(problems: Problem[], sheetCount: number): string[] {
  const roles = new Set(
    problems.flatMap(({ cause }) => (cause.values.role as string | undefined) ?? []),
  );
  const general = ADVICE.filter(([codes]) => problems.some(({ cause }) => codes.test(cause.code)))
    .map(([, advice]) => advice)
    .filter((advice) => sheetCount > 1 || !advice.includes('--sheet'));
  return [
    ...[...roles].map(
      (role) => `Take one with --map ${role}=HEADER, or leave one out with --map =HEADER.`,
    ),
    ...general,
  ];
}
