import { z } from 'zod';
import type { PlainChoice } from '../domain/design/design';
import { MAX_PIN_NOTE_LENGTH } from '../domain/design/pins';
import { REVISION_KINDS } from '../domain/order/order';
import { OBSTACLES } from '../domain/order/standing';
import { user } from './accounts';
import { decimal, id, picture, shownAddress, text } from './values';

const date = z.string().describe("YYYY-MM-DD, in the project's time zone");

export const attachment = z.object({ id, name: z.string(), type: z.string() });

const share = z.number().min(0).max(1);

export const pin = z.object({
  at: z
    .object({ x: share, y: share })
    .nullable()
    .describe("In shares of the plan's width and height, from its top left. Null until placed"),
  note: z.string().max(MAX_PIN_NOTE_LENGTH),
});

const choice = z.object({
  room: z.string(),
  group: z.string(),
  material: z.string(),
  count: z.int(),
  pins: z.array(pin).describe('One for each piece in a group with marks'),
}) satisfies z.ZodType<PlainChoice>;

export const specialSolution = z.object({
  id: id.describe('Also its selection_id'),
  room: z.string(),
  group: z.string(),
  label: text,
  description: text,
  rival_texts: z
    .object({ label: z.array(z.string()), description: z.array(z.string()) })
    .optional()
    .describe(
      'Differing texts in several languages. Until staff have written one of each, `label` and `description` are empty',
    ),
  unit_price: decimal
    .nullable()
    .describe("Without VAT, unless the project's prices hold it. Null until it is given"),
  install_price: decimal.nullable(),
  cents: z.int().nullable().describe('Both with VAT. Null until one of them is given'),
  files: z.array(attachment),
});

export const line = choice.extend({
  groupName: text,
  groupDescription: text,
  hidden: z.boolean(),
  name: text,
  description: text,
  finishing: text,
  manufacturer: z.string().nullable(),
  productCode: z.string().nullable(),
  quantity: decimal.describe("The slot's quantity times the count"),
  unit: z.string(),
  cents: z.int(),
  onRequest: z.boolean(),
  isDropped: z.boolean().describe('At count 0 where the included package has something'),
  special: z.object({ id, isPriced: z.boolean(), files: z.array(attachment) }).nullable(),
  stage: z.string().optional().describe("Only for an offer's line that is in no slot"),
  color: z.string().nullable(),
  swatch: picture.nullable(),
});

const revision = z.object({
  number: z.int(),
  kind: z.enum(REVISION_KINDS),
  amount_cents: z.int().describe('Its lines less those that they replace, and its fee'),
  fee_cents: z.int(),
  made_on: date,
  stages: z.array(z.object({ code: z.string(), name: text })).describe('Those that it agreed'),
  buyer: z.string().nullable(),
  helper: z.string().nullable(),
  reason: z.string().nullable(),
});

export const order = z
  .object({
    id,
    confirmed_on: date,
    buyer: z.string().describe('Empty if no buyer with an account has agreed to it'),
    helper: z.string().nullable().describe('The staff member who confirmed for the buyer'),
    total_cents: z.int(),
    vat: decimal,
    included_package: text.nullable(),
    rooms: z.array(
      z.object({
        code: z.string(),
        name: text,
        numbers: z.array(z.string()),
        layers: z.array(picture),
      }),
    ),
    apartment_layout_id: id.describe('The planning variant that it has fixed'),
    lines: z.array(line).describe('The agreed ones'),
    revisions: z.array(revision).describe('Oldest first, from the last resale on'),
    pin_plan: picture.nullable().describe("The plan that its lines' pins are on"),
  })
  .describe('As it now stands, whatever the catalogue says today');

export const savedPackage = z.object({
  id,
  name: z.string().nullable().describe("Null for a company's package"),
  custom: z.boolean(),
  package: z.string().describe('The code of the package that it started from'),
  revision: z.int().describe('Grows when its choices or the set of special solutions change'),
  choices: z
    .array(choice.extend({ special: z.object({ id, cents: z.int().nullable() }).optional() }))
    .describe("As saved, so some may be gone by now. Empty for a company's package"),
  specials: z.array(specialSolution).describe('Chosen or not'),
  saved_at: z.string().describe('An ISO instant'),
  co_buyer: z
    .string()
    .nullable()
    .describe("Whose draft it is, if not the user's own. It can be opened and copied only"),
  order: order.nullable(),
});

const stage = z.object({
  code: z.string().describe('Empty for the one stage of a project that lists none'),
  name: text,
  groups: z.array(z.string()),
  deadline: date.nullable(),
  is_open: z.boolean(),
  is_overdue: z.boolean().describe('It is open, and its deadline has passed'),
});

export const standing = z.object({
  can_confirm: z.boolean(),
  obstacle: z.enum(OBSTACLES).nullable(),
  from_paper: z
    .boolean()
    .describe('Staff can confirm all the same, for a buyer who has no account'),
  stages: z.array(stage).describe('In building order. Empty for anyone but a buyer and staff'),
  deadline: date.nullable().describe('The next one. Null also for anyone but a buyer'),
  is_overdue: z.boolean().describe('That deadline has passed. Staff may still confirm'),
  confirmed_on: date
    .nullable()
    .describe('When the last stage was agreed. Null also for anyone but a buyer'),
});

export const client = z
  .object({ id, name: z.string(), email: shownAddress.nullable() })
  .nullable()
  .describe('The user that staff have selected');

const heldPackage = savedPackage
  .pick({ id: true, name: true, package: true, saved_at: true, co_buyer: true })
  .extend({
    apartment_layout_id: id,
    order: order.pick({ confirmed_on: true, total_cents: true }).nullable(),
  });

export const holdings = z.object({
  user,
  client,
  standing,
  order: order
    .nullable()
    .describe("The apartment's, for its buyers and staff. It may be for another variant"),
  accepted: z.array(line).describe('Of accepted offers, which enter the order with their stages'),
  room_names: z.record(z.string(), z.string()).describe("Staff's renames, by room code"),
  packages: z.array(savedPackage),
  in_other_variants: z.array(heldPackage).describe("In the apartment's other planning variants"),
});

export type SpecialSolutionView = z.infer<typeof specialSolution>;
export type LineView = z.infer<typeof line>;
export type OrderView = z.infer<typeof order>;
export type SavedPackage = z.infer<typeof savedPackage>;
export type Standing = z.infer<typeof standing>;
export type Client = z.infer<typeof client>;
export type Holdings = z.infer<typeof holdings>;
export type HeldPackage = z.infer<typeof heldPackage>;
