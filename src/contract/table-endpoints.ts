import { z } from 'zod';
import { FILLED_TABLES, LINE_KINDS, type Mapping } from '../domain/catalogue/tables';
import { draft } from './draft-endpoints';
import { data, type Endpoint } from './endpoint';
import { MAX_TABLE_BYTES } from './table-paths';
import { byId, decimal, textParameter } from './values';
import { problems } from './workbook-preview';

export const mapping: z.ZodType<Mapping> = z
  .object({
    sheets: z.record(z.string(), z.boolean()),
    header_rows: z.record(z.string(), z.int().min(0)),
    columns: z.record(z.string(), z.string()),
    with_vat: z.boolean(),
    building: textParameter.trim().max(100),
    offers: z.boolean(),
  })
  .partial();

const sheet = z.object({
  name: z.string(),
  is_taken: z.boolean(),
  header_row: z.int().describe('0 if it has none'),
  columns: z.array(
    z.object({
      header: z.string().describe('Unique on its sheet. The letter, if the column has none'),
      role: z.string().describe('Our column, or empty if it is left out'),
      is_empty: z.boolean(),
    }),
  ),
  width: z.int().describe('So many columns are over `rows`. Any others have a later header'),
  row_count: z.int(),
  buildings: z.array(z.string()).describe('Those that its rows are taken to be in'),
  passed_over: z.array(z.int()).describe('The numbers of its subtotals and notes'),
  rows: z
    .array(
      z.object({
        number: z.int(),
        kind: z.enum([...LINE_KINDS, 'title']),
        cells: z.array(z.string()),
      }),
    )
    .describe('The first ones'),
});

const vatBasis = z.object({
  with_vat: z.boolean(),
  source: z
    .enum(['header', 'title', 'answer', 'remembered', 'project'])
    .describe('With `project`, nothing says it, and the mapping must'),
  words: z.string().optional().describe('The header or title that says it'),
  rate: decimal.describe("The file's, or else the project's"),
  has_row_rates: z.boolean().describe('A column gives each row its own, which counts instead'),
});

const tableReading = z.object({
  sheets: z.array(sheet),
  roles: z.array(z.string()).describe('What a column can be'),
  vat: z.array(vatBasis).describe("One for each way in which the file's prices are given"),
  prices_with_vat: z.boolean().describe("The project's, once the table is taken"),
  offers: z.boolean(),
  needs_building: z.boolean(),
  is_remembered: z.boolean(),
  problems: problems.describe('The first 1,000, without the question about VAT'),
  warnings: problems,
  added: z.record(z.string(), z.int()).describe('How many rows, by sheet of ours'),
  changed: z.int(),
  kept: z.int().describe('Edits that stand, since the file says what it said before'),
  conflicts: z.int(),
  pictures: z.int(),
});

export type TableReading = z.infer<typeof tableReading>;

const upload = { field: 'file', maxFiles: 1, maxBytes: MAX_TABLE_BYTES };
const body = z.object({
  table: z.enum(FILLED_TABLES),
  mapping: z
    .string()
    .describe(
      'Corrections as JSON: `sheets`, `header_rows`, `columns`, `with_vat`, `building`, `offers`',
    ),
});

export const TABLE_ENDPOINTS = {
  readTable: {
    method: 'POST',
    summary: 'Says how a foreign .xlsx or CSV file would be read into the draft. It keeps nothing',
    access: 'admin',
    params: byId,
    upload,
    body,
    reply: data(tableReading),
    errors: ['draft-gone', 'too-large', 'workbook-missing'],
  },
  takeTable: {
    method: 'POST',
    summary: 'Reads such a file into the draft as one step, and remembers the corrections',
    access: 'admin',
    params: byId,
    upload,
    body: body.extend({ counter: z.coerce.number().int() }),
    reply: data(draft),
    errors: ['draft-gone', 'changed-meanwhile', 'too-large', 'workbook-missing', 'brings-problems'],
  },
} as const satisfies Record<string, Endpoint>;
