import { z } from 'zod';
import { INVOICE_STATES } from '../domain/order/invoice-rows';
import { REVISION_KINDS } from '../domain/order/order';
import { decimal, id, shownAddress, text, textParameter } from './values';

const date = z.string().describe('YYYY-MM-DD');
const cents = z.int();
const codes = z.array(textParameter).max(500).default([]);

export const purchaseScope = z.object({
  stages: codes.describe('Their codes. None means all'),
  buildings: codes.describe('None means all'),
  sellers: codes.describe('None means all. An empty name stands for materials without a seller'),
});

const purchaseRow = z.object({
  key: z.string().describe('The same in every list that has this product'),
  seller: z.string(),
  material: z.string().describe('Its code, or `special`'),
  name: text,
  finishing: text,
  manufacturer: z.string(),
  product_code: z.string(),
  unit: z.string(),
  waste_percent: decimal,
  pack_size: decimal.nullable(),
  is_retired: z.boolean().describe('The workbook no longer has it in this unit'),
  special: z.object({ room: text, description: text }).nullable(),
  agreed_codes: z.array(z.string()).describe('Other product codes, under which it was agreed'),
  agreed: decimal,
  provisional: decimal,
  quantity: decimal.describe('Agreed and provisional'),
  order_quantity: decimal.describe('With waste, in whole packs'),
  packs: z.int().nullable(),
  sent: decimal.nullable().describe('The `order_quantity` that was sent. Null if no list was'),
  change: decimal.nullable().describe('What is more than `sent`, or less'),
  apartments: z.array(
    z.object({ building: z.string(), number: z.string(), agreed: decimal, provisional: decimal }),
  ),
});

const sentList = z.object({
  id,
  sent_at: z.iso.datetime(),
  sent_by: z.string(),
  scope: purchaseScope,
});

export type SentList = z.infer<typeof sentList>;

export const purchaseList = z.object({
  digest: z.string().describe('For marking this very list as sent'),
  sellers: z
    .array(z.string())
    .describe('All of these stages and buildings, also those not asked for'),
  incomplete: z
    .array(z.string())
    .describe('Apartments whose open stages are missing, since their layout has left the workbook'),
  sent_lists: z.array(sentList).describe("All of the project's, newest first"),
  rows: z.array(purchaseRow),
});

export type PurchaseList = z.infer<typeof purchaseList>;

export const cardRun = z.object({
  id,
  state: z.enum(['printing', 'ready', 'failed']),
  done: z.int().describe('In apartments'),
  total: z.int(),
  url: z.string().nullable().describe('Once it is ready. Signed and short-lived'),
});

export type CardRun = z.infer<typeof cardRun>;

const amounts = { net_cents: cents, vat_cents: cents, gross_cents: cents };

export const invoiceRow = z.object({
  id: z.string().describe('`17-2` is revision 2 of order 17, and `17-2-credit` its credit'),
  order_id: id,
  revision: z.int(),
  kind: z.enum(REVISION_KINDS),
  stage_names: z.array(text),
  date: date.describe("The revision's. A credit has that of the voiding or the resale"),
  apartment: z.object({ id, building: z.string(), number: z.string() }),
  buyers: z.array(z.object({ name: z.string(), email: shownAddress })),
  ...amounts,
  vat_parts: z.array(z.object({ vat: decimal, ...amounts })),
  ended_by: z.enum(['void', 'resale']).nullable().describe('What has ended its sale'),
  credits: z.string().nullable().describe('In a row to credit, the number of the invoice'),
  state: z.enum(INVOICE_STATES).describe('`cancelled`: its sale ended before it was invoiced'),
  invoice_number: z.string().nullable(),
  invoiced_on: date.nullable(),
  paid_on: date.nullable(),
});

const earnings = z.object({
  net_cents: cents.describe('The extras, without VAT'),
  uncosted_lines: z.int().describe('Lines for which a cost is missing'),
  uncosted_cents: cents.describe('Their part of `net_cents`'),
  cost_cents: cents
    .nullable()
    .describe('Less the cost of what is included. Null if any is missing'),
  margin_cents: cents.nullable(),
  costed_margin_cents: cents.nullable().describe('Of the lines that have a cost, if there are any'),
});

export type Earnings = z.infer<typeof earnings>;

const part = earnings.extend({ code: z.string(), name: text });
const share = { buyers: z.int().describe('Sold apartments with an order'), upgraded: z.int() };

export const insights = z.object({
  total: earnings,
  fees: earnings.describe('In the total and the buildings, but in no stage or group'),
  buildings: z.array(part),
  stages: z.array(part),
  groups: z.array(part),
  missing_costs: z
    .array(z.object({ material: z.string(), name: text, lines: z.int() }))
    .describe('Chosen or included materials that had no cost when a line was agreed'),
  upgrades: z.object({
    ...share,
    groups: z.array(z.object({ code: z.string(), name: text, ...share })),
  }),
  unused_options: z
    .array(
      z.object({
        code: z.string(),
        name: text,
        decided: z.int().describe('Apartments in which this group is agreed'),
        offered: z.int(),
        options: z.array(z.object({ material: z.string(), name: text })),
      }),
    )
    .describe('By group, once an apartment has agreed it'),
  progress: z
    .array(z.object({ date, invited: z.int(), designing: z.int(), agreed: z.int() }))
    .describe('Sold apartments that had got so far by each date, the last of which is today'),
  sold: z.int(),
});

export type Insights = z.infer<typeof insights>;
