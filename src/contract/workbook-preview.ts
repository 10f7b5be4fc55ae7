import { z } from 'zod';
import { SHEET_NAMES } from '../domain/catalogue/sheets';
import { decimal, id, locale, text, textParameter } from './values';

const problem = z.object({
  sheet: z.string().optional().describe('Absent if it concerns the whole file'),
  row: z.int().optional().describe('As the spreadsheet program numbers it'),
  column: z.string().optional().describe("The column's header, or its letter if it has none"),
  setting: z
    .string()
    .optional()
    .describe(
      "On the company and project sheets, the row's setting. Without `row`, the row's codes",
    ),
  message: z.string().describe("The cause, in the language of the request's Locale header"),
});

export const problems = z.array(problem).describe('Sheet by sheet, from the top');

export const columnType = z.enum(['text', 'list', 'decimal', 'date', 'yes-no', 'file']);

const fieldChange = z.object({
  column: z.string().describe("The workbook's column or setting, such as `name_et`"),
  type: columnType.describe(
    'A list is parted by `|`, a date is ISO, and `yes-no` is `yes` or `no`. A file is a hash: say only that it is new, replaced or removed',
  ),
  before: z.string().nullable(),
  after: z.string().nullable(),
});

/** The workbook's sheets that list things, and the scenes that its rooms name. */
export const THING_KINDS = [
  ...z.enum(SHEET_NAMES).exclude(['company', 'project', 'help']).options,
  'scenes',
] as const;

const thing = z.object({
  codes: z.array(z.string()).describe('What identifies its row, such as building and apartment'),
  name: text.describe('Empty for kinds without names'),
});

export const changedThing = thing.extend({ fields: z.array(fieldChange) });

const kindChanges = z.object({
  kind: z.enum(THING_KINDS),
  added: z.array(thing),
  changed: z.array(changedThing),
  retired: z.array(thing),
  reordered: z.boolean().describe('The rows that stay are in another order'),
});

const priceChange = thing.extend({
  column: z
    .enum(['unit_price', 'install_price', 'additional_price'])
    .describe("The last is an option's, whose codes are group and material"),
  before: decimal.describe('Euros, without VAT unless the project has `prices_with_vat`'),
  after: decimal,
});

const apartment = z.object({ building: textParameter, apartment: textParameter });

const rename = z.object({ from: apartment, to: apartment });

const side = z
  .enum(['sent', 'today'])
  .describe("The file's or the version's, or what is published");

export const decisions = z.object({
  conflicts: z.record(z.string().regex(/^[\da-f]{16}$/), side).describe("By the conflict's `id`"),
  renames: z.array(rename).describe('Retired and added apartments that are one and the same'),
});

const conflict = thing.extend({
  id: z.string(),
  sheet: z.string(),
  kind: z
    .enum(['cell', 'gone-today', 'gone-in-sent', 'alike', 'order'])
    .describe(
      'Both changed a cell; one deleted a row that the other changed; both changed rows that share their codes; both reordered rows',
    ),
  field: fieldChange
    .optional()
    .describe("Of a cell: `before` is today's, and `after` the sent one"),
  answer: side.nullable(),
});

export const graveKind = z.enum([
  'twin',
  'project-name',
  'retired-apartment',
  'changed-layout',
  'removed-buyer',
  'large-change',
  'vat',
  'prices-with-vat',
  'included-option',
  'past-deadline',
  'dropped',
]);

const graveChange = thing.extend({
  kind: graveKind.describe('`twin` names the other project, and `dropped` the column, if only one'),
  sheet: z.string(),
  field: fieldChange.optional(),
  has_order: z.boolean().optional().describe('retired-apartment and removed-buyer'),
  likely_rename: apartment.optional().describe('retired-apartment: an added one that is like it'),
  options: z
    .object({
      before: text,
      after: text,
      cents: z.int().describe('In the layout where it is most'),
    })
    .optional()
    .describe('included-option: their names, and how much dearer the new one is, with VAT'),
});

const affectedPackage = apartment.extend({
  id,
  name: text.describe("A user's own name for it stands under one language, and so shows in all"),
  owner: z.string().describe("The user's e-mail address"),
  lost: z
    .array(z.object({ room: text, group: text, material: text }))
    .describe('Choices that will be gone or forbidden, and so replaced'),
  before_cents: z.int(),
  after_cents: z.int().nullable().describe('Null if its apartment or layout is retired'),
});

const undoneEdit = apartment.extend(fieldChange.shape).extend({
  column: z.enum(['buyers', 'deadline']),
});

export const preview = z.object({
  project: z.object({
    code: z.string(),
    name: z.string(),
    is_new: z.boolean(),
    prices_with_vat: z.boolean(),
  }),
  restores: z.int().nullable().describe('The version that it brings back'),
  has_changes: z.boolean(),
  company_settings: z.array(fieldChange).describe("They apply to all the company's projects"),
  project_settings: z.array(fieldChange).describe('Empty for a new project'),
  removed_origins: z
    .array(z.string())
    .describe('Sites on which the designer will stop working. To be shown as a strong warning'),
  things: z.array(kindChanges).describe('Only the kinds in which something changes'),
  prices: z
    .array(priceChange)
    .describe('The price fields among `things`, the largest change first'),
  conflicts: z.array(conflict).describe("Each needs an answer. Until then today's value is shown"),
  grave: z.array(graveChange).describe('Each of their kinds must be accepted'),
  renames: z.array(rename),
  problems: problems.describe('What the file and the changes since its base break together'),
  untranslated: z
    .array(z.object({ locale, missing: z.int(), total: z.int(), sheets: z.array(z.string()) }))
    .describe('Offered languages that names are missing in'),
  gained_slots: z
    .array(z.object({ room: text, group: text, apartments: z.array(apartment) }))
    .describe('New in a stage that these have agreed, so only a change adds it to their orders'),
  saved_packages: z.array(affectedPackage).describe('Never confirmed ones: orders do not change'),
  undone_edits: z
    .array(undoneEdit)
    .describe('Conflicts over a buyer or deadline that the file is to win'),
  retired_orders: z
    .array(apartment)
    .describe('Confirmed apartments that the workbook lacks. To be shown as a strong warning'),
  pictures_to_bake: z.int(),
  digest: z.string().describe('To be sent back when publishing'),
});

export type WorkbookProblem = z.infer<typeof problem>;
export type FieldChange = z.infer<typeof fieldChange>;
export type KindChanges = z.infer<typeof kindChanges>;
export type Preview = z.infer<typeof preview>;
export type Thing = z.infer<typeof thing>;
export type Rename = z.infer<typeof rename>;
export type Decisions = z.infer<typeof decisions>;
export type GraveKind = z.infer<typeof graveKind>;
export type GraveChange = z.infer<typeof graveChange>;
