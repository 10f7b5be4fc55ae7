import { z } from 'zod';
import { STAFF_ROLES } from '../domain/account';
import { AUDIT_ACTIONS } from '../domain/audit';
import { MAIL_KINDS, MAIL_PROBLEMS, MAIL_STATES, SETUP_PROBLEMS } from '../domain/mail';
import { APARTMENT_STATES, STAGE_STATES } from '../domain/order/apartment-state';
import { REVISION_KINDS } from '../domain/order/order';
import { apartmentStatus, id, locale, shownAddress, text } from './values';

const instant = z.string().describe('An ISO instant');
const date = z.string().describe('YYYY-MM-DD');

export const staffRole = z.enum(STAFF_ROLES);

const apartmentName = z.object({ id, building: z.string(), number: z.string() });

const variant = z.object({
  id: id.describe('The apartment_layout_id'),
  code: z.string(),
  name: text,
});

const officeProject = z.object({
  id,
  code: z.string(),
  name: z.string(),
  deadline: date.nullable(),
  timezone: z.string(),
  is_archived: z.boolean(),
  stages: z
    .array(z.object({ code: z.string(), name: text }))
    .describe('In building order. Empty if the workbook lists none'),
  apartments: z.array(apartmentName.extend({ layouts: z.array(variant) })),
});

export type OfficeProject = z.infer<typeof officeProject>;

export const office = z.object({
  server_origin: z.string().describe('Where `/home-designer.js` and the hosted page are'),
  company_origins: z.array(z.string()),
  locales: z.array(locale).describe("The company's, in which it can invite"),
  projects: z.array(officeProject),
});

export type Office = z.infer<typeof office>;

const mailOutcome = z.object({
  id,
  kind: z.enum(MAIL_KINDS),
  state: z
    .enum(MAIL_STATES)
    .describe('`sent`: the mail server took it. `outbox`: only written to a file'),
  problem: z.enum(MAIL_PROBLEMS).nullable().describe('Why it waits, or has failed'),
  reason: z.string().nullable().describe("The mail server's words"),
});

export type MailOutcome = z.infer<typeof mailOutcome>;

export const mailRecord = mailOutcome.extend({
  email: shownAddress,
  queued_at: instant,
  tried_at: instant.nullable(),
  can_resend: z.boolean(),
});

export type MailRecord = z.infer<typeof mailRecord>;

export const mailStatus = z.object({
  problem: z
    .enum(['no-server', ...SETUP_PROBLEMS])
    .nullable()
    .describe("What keeps the company's mail from leaving, which only the operator can mend"),
  reason: mailOutcome.shape.reason,
  waiting: z.int(),
  failed: z.int(),
});

export type MailStatus = z.infer<typeof mailStatus>;

const buyer = z.object({
  email: shownAddress,
  account: z.object({ id, name: z.string() }).nullable().describe('Only a verified one counts'),
  invited_at: instant.nullable().describe('The latest invitation that has left, or is going to'),
  reminded_at: instant.nullable().describe('The latest such reminder'),
  is_new_to_order: z.boolean().describe('Every stage was agreed before they came'),
  last_mail: mailOutcome.nullable().describe('The latest invitation, reminder or new deadline'),
});

export type BoardBuyer = z.infer<typeof buyer>;

const order = z.object({
  id,
  total_cents: z.int(),
  confirmed_at: instant,
  confirmed_on: date.describe("In the project's time zone"),
  buyer: z.object({ id: id.nullable().describe('Null once deleted'), name: z.string() }),
  helper: z.string().nullable().describe('The staff member who confirmed for the buyer'),
  layout: z.object({ code: z.string(), name: text }),
  package_name: text,
});

const chosenLine = z.object({
  group: text,
  name: text,
  finishing: text,
  code: z.string().nullable().describe("The product's code, or else the material's"),
  count: z.int().describe('At 0 it is what the included package has, and is left out'),
  quantity: z
    .string()
    .nullable()
    .describe('Times the count. Null for related works, which span rooms'),
  unit: z.string(),
  cents: z.int().nullable().describe('Null if it has no price yet'),
  piece_cents: z
    .int()
    .nullable()
    .describe('Of one of several, before what is included is taken off'),
  on_request: z.boolean(),
  is_agreed: z.boolean(),
  is_accepted: z.boolean().describe("An accepted offer's line that waits for its stage"),
  pins: z.array(z.object({ number: z.int(), is_placed: z.boolean(), note: z.string() })),
  special: z
    .object({ id, files: z.array(z.object({ id, name: z.string(), type: z.string() })) })
    .nullable(),
});

export const choices = z.object({
  package_name: text,
  layout_name: text,
  total_cents: z.int(),
  rooms: z.array(z.object({ name: text, lines: z.array(chosenLine) })),
  related_works: z.array(chosenLine).describe('The hidden lines that cost something'),
});

export type Choices = z.infer<typeof choices>;

const heldOption = z.object({ name: text, count: z.int() });

const revision = z.object({
  number: z.int(),
  kind: z.enum(REVISION_KINDS),
  made_at: instant,
  buyer: z.string().nullable().describe('The buyer who agreed to it, if one with an account did'),
  helper: z.string().nullable().describe('The staff member who made it, if one did'),
  stage_names: z.array(text).describe('The stages that it agreed, if the project had any'),
  amount_cents: z.int().describe('With the fee'),
  fee_cents: z.int(),
  total_cents: z.int().describe("The order's, with this revision"),
  reason: z.string().nullable(),
  was_reserved: z.boolean().describe('The apartment was only reserved then'),
  is_earlier_sale: z.boolean().describe('It came before the last resale'),
  changes: z
    .array(z.object({ room: text, group: text, from: heldOption.nullable(), to: heldOption }))
    .describe('What a change set. Empty for the other kinds'),
});

export type OfficeRevision = z.infer<typeof revision>;

export const officeOrder = order.pick({ id: true, confirmed_on: true, helper: true }).extend({
  apartment: apartmentName.omit({ id: true }),
  buyer: z.string(),
  voided: z.object({ at: instant, by: z.string(), reason: z.string() }).nullable(),
  choices,
  revisions: z.array(revision).describe('Oldest first'),
});

export type OfficeOrder = z.infer<typeof officeOrder>;

const boardStage = z.object({
  code: z.string().describe('Empty for the one stage of a project that lists none'),
  state: z.enum(STAGE_STATES),
  deadline: date.nullable(),
  has_own_deadline: z.boolean(),
  agreed_on: date.nullable(),
  is_closed_out: z.boolean().describe('Staff set the standard after its deadline'),
});

export type BoardStage = z.infer<typeof boardStage>;

export const boardApartment = apartmentName.extend({
  floor: z.string().nullable(),
  layouts: z.array(variant),
  transaction_status: apartmentStatus,
  is_retired: z.boolean().describe('Gone from the workbook, and listed only for its order'),
  is_sold: z.boolean().describe('It has a buyer, or the workbook calls it sold'),
  state: z.enum(APARTMENT_STATES).describe('`confirmed` once no stage is open'),
  stages: z.array(boardStage).describe('In building order'),
  buyers: z.array(buyer),
  buyer_names: z.array(z.string()).describe('From the workbook, as are the `phones`'),
  phones: z.array(z.string()),
  deadline: date.nullable().describe("The next open stage's, or else the last one's"),
  has_own_deadline: z.boolean(),
  extras_cents: z
    .int()
    .nullable()
    .describe("With VAT: the order's total, or else that of the buyers' last changed package"),
  has_on_request: z
    .boolean()
    .describe('That package holds a price on request, left out of the sum'),
  order: order.nullable().describe('From its first revision on, so stages may still be open'),
  changes: z
    .object({ waiting: z.int(), declined: z.int(), lapsed: z.int() })
    .describe('How many changes and substitutions are not settled'),
  is_ordered_while_reserved: z.boolean().describe('Then the order belongs in the deed'),
});

export type BoardApartment = z.infer<typeof boardApartment>;

export const board = z.object({
  today: date.describe("In the project's time zone"),
  apartments: z.array(boardApartment),
});

export type Board = z.infer<typeof board>;

export const customer = z.object({
  id: id.nullable().describe('Null for a buyer who has no account yet'),
  name: z.string().nullable(),
  email: shownAddress.nullable(),
  is_verified: z.boolean(),
  apartments: z
    .array(apartmentName.extend({ project_id: id, project_name: z.string() }))
    .describe('Those whose buyer they are'),
});

export type Customer = z.infer<typeof customer>;

export const staffMember = z.object({
  id,
  name: z.string(),
  email: shownAddress.nullable(),
  role: staffRole,
  is_set_up: z.boolean().describe('False until they have used their set-up link'),
});

export type StaffMember = z.infer<typeof staffMember>;

const eventDetails = z
  .looseObject({
    file_name: z.string().describe('import'),
    added: z.int().describe('import'),
    changed: z.int().describe('import'),
    retired: z.int().describe('import'),
    settings: z.int().describe("import: how many of the company's and the project's changed"),
    version: z.int().describe('import, restore-version: the version that it made'),
    restored: z.int().describe('restore-version: the version that it brought back'),
    project_name: z.string().describe('remove-project'),
    undone_edits: z.int().describe('import: edits made in the office that it took back'),
    email: shownAddress.describe('Buyers, invitations and staff'),
    previous_email: shownAddress.describe('change-buyer-email'),
    locale: locale.describe('invite'),
    days: z.int().describe('remind: how many were left'),
    deadline: date
      .nullable()
      .describe('remind, tell-deadline; set-deadline, where null takes its own away'),
    stage_name: text.describe('set-deadline, remind, tell-deadline'),
    previous_deadline: date.nullable().describe('set-deadline'),
    order_id: id.describe('confirm, void-order'),
    request_id: id.describe('Offers'),
    total_cents: z.int().describe('confirm'),
    reason: z.string().describe('void-order'),
    role: staffRole.describe('add-staff, change-role'),
    invoice_number: z.string().describe('Rows to invoice'),
    integration: z.string().describe("A webhook's host, or an API key's name"),
  })
  .partial();

const named = z.object({ id: id.nullable(), name: z.string() });

export const auditEvent = z.object({
  id,
  at: instant,
  action: z.enum(Object.values(AUDIT_ACTIONS).flat()),
  actor: named.describe('The command line and the reminders have no id, and `home-designer …`'),
  client: named.nullable().describe('Whom it was done for, or to'),
  project: z.object({ id, name: z.string() }).nullable(),
  apartment: apartmentName.nullable(),
  details: eventDetails,
});

export type AuditEntry = z.infer<typeof auditEvent>;
