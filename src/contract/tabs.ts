import { z } from 'zod';
import { materialFacts } from './materials';
import { pdfFooter } from './packages';
import { apartmentStatus, id, text } from './values';

const euros = z.number();
const netEuros = euros
  .nullable()
  .describe('Without VAT. Null if it is on request, or the company keeps it for staff');

const material = materialFacts.extend({
  price: euros.describe('What the option adds to the total at count 1, with VAT'),
  price_cents: z.int(),
  total_price: euros.describe("The option's full price in this room, with VAT"),
  unit_price: netEuros,
  install_price: netEuros,
  additional_price: netEuros,
  vat: z.number(),
  quantity: z.number(),
  seller: z.string().nullable(),
  elementType: z.string().describe("The group's code"),
  roomType: z.string().nullable(),
});

const layerImage = z.object({ layer: z.int(), url: z.string() });

const selection = z.object({
  id,
  groupId: id,
  slug: z.string(),
  label: text,
  description: text,
  selected: z.boolean().describe('None is in a slot at count 0'),
  priority: z.int(),
  packages: z.array(id),
  is_special: z.boolean(),
  targetedFromRestriction: z.boolean().describe('An active rule offers it'),
  targetingSelectionGroup: id.nullable().describe("That rule's source group"),
  files: z.array(z.object({ id, name: z.string(), type: z.string() })),
  images: z.array(layerImage),
  image: z.object({ url: z.string(), index: z.int() }).nullable(),
  assets: z.array(z.never()).describe('Always empty: an option is one material, and has no parts'),
  material,
});

const restriction = z.object({
  source_selection_id: id,
  source_selection_group_id: id,
  target_selection_id: id,
  target_selection_group_id: id,
});

const selectionGroup = z.object({
  id,
  slug: z.string(),
  label: text,
  title: z.object({ label: text }),
  description: z.object({ label: text }),
  priority: z.int(),
  applies_to_all: z.boolean(),
  hidden: z.boolean(),
  optional: z.boolean(),
  max_count: z.int(),
  marks: z.boolean(),
  agreed: z.boolean().describe("Its selection is in the apartment's order, and is locked"),
  count: z.int().describe('Of the selected option'),
  restrictions: z.array(restriction).describe('Those whose source is in this group'),
  selections: z.array(selection),
});

export const tab = z.object({
  id,
  slug: z.string(),
  label: text,
  originalLabel: text,
  priority: z.int(),
  numbers: z.array(z.string()),
  room_type_id: id.nullable(),
  is_room_type: z.boolean(),
  images: z
    .array(layerImage)
    .describe('The base picture, and the overlays that belong to no selection'),
  data: z.array(selectionGroup),
});

export const tabs = z.object({
  data: z.array(tab),
  pdfFooter,
  layout_image: z.string().nullable(),
  electrical_plan_image: z.string().nullable(),
  designer_image: z.string().nullable().describe('The kitchen plan'),
  wardrobe_plans: z.array(z.object({ id, url: z.string(), translations: text })),
  apartment_id: id,
  apartment_url: z.string().nullable(),
  transaction_status: apartmentStatus,
  show_quite_generation: z.boolean().describe('Whether a quote can be asked for'),
  vat: z.number(),
  show_symbols: z.boolean(),
  show_plan_colors: z.boolean(),
  show_plans_in_pdf: z.boolean(),
});

export type TabReply = z.infer<typeof tab>;
export type TabsReply = z.infer<typeof tabs>;
export type SelectionGroupReply = z.infer<typeof selectionGroup>;
export type SelectionReply = z.infer<typeof selection>;
