import { z } from 'zod';
import { ROOM_TYPES } from '../domain/catalogue/catalogue';
import type { PriceList } from '../domain/catalogue/price-list';
import { company, companyQuery } from './company';
import { projectOption } from './projects';
import { apartmentStatus, decimal, id, idOrCode, picture, text, textParameter } from './values';

export const startQuery = companyQuery.extend({
  project: idOrCode.optional(),
  layout: textParameter
    .describe("An apartment_layout_id; beside `apartment`, a planning variant's code")
    .optional(),
  building: textParameter.optional(),
  apartment: textParameter.optional(),
  rooms: z
    .literal('first')
    .describe('Leaves out the pictures and options that the first room does not need')
    .optional(),
});

export type StartQuery = z.infer<typeof startQuery>;

const priceList = z.object({
  slots: z.array(
    z.object({
      room: z.string(),
      group: z.string(),
      quantity: decimal,
      cents: z.array(z.int()).describe("Each option's price with VAT at count 1"),
      allowedCents: z.array(z.int()).describe("The same at the group's allowance").optional(),
    }),
  ),
  groups: z.array(
    z.object({
      code: z.string(),
      appliesToAll: z.boolean(),
      hidden: z.boolean(),
      optional: z.boolean().describe('Its count may be 0').optional(),
      maxCount: z.int().describe('1 if left out').optional(),
      marks: z.boolean().describe('Each piece has a pin').optional(),
      creditPercent: decimal.describe('By `credits` if left out: 100 or 0').optional(),
      allowanceCents: z.int().describe('For one unit, with VAT').optional(),
      options: z.array(
        z.object({
          material: z.string(),
          packages: z.array(z.string()),
          onRequest: z.boolean().describe('Its `cents` are 0, and no price').optional(),
          unitCents: z.int().describe('For one unit with VAT, beside an allowance').optional(),
        }),
      ),
    }),
  ),
  rules: z.array(
    z.object({
      ifGroup: z.string(),
      ifMaterial: z.string(),
      thenGroup: z.string(),
      thenMaterials: z.array(z.string()),
    }),
  ),
  includedPackage: z.string().nullable(),
  credits: z.boolean(),
  successors: z
    .array(z.tuple([z.string(), z.string()]))
    .describe('Each replaced material, with the one that takes its place')
    .optional(),
}) satisfies z.ZodType<PriceList>;

const overlay = z.object({
  shownFor: z
    .object({
      group: z.string(),
      material: z.string().nullable().describe('Null for count 0'),
      standsIn: z.literal(true).optional().describe('Also drawn if no other of its group is'),
    })
    .nullable()
    .describe('Null for a surface that no group controls, which is always drawn'),
  without: z.array(z.string()).optional().describe('Drawn only while these groups are at count 0'),
  covers: z.literal(true).optional().describe('Hides the overlays before it'),
  picture,
});

const room = z.object({
  id,
  code: z.string(),
  name: text,
  type: z.enum(ROOM_TYPES).nullable(),
  numbers: z.array(z.string()),
  picture: z
    .object({ base: picture, overlays: z.array(overlay).describe('In drawing order') })
    .nullable(),
});

const group = z.object({
  id,
  code: z.string(),
  name: text,
  description: text,
  heading: text.describe('Groups with the same one are shown under it. Empty for none'),
  hasSurface: z.boolean().describe('Whether a room picture can show its choice'),
  options: z.array(z.object({ id, material: z.string() })),
});

const material = z.object({
  code: z.string(),
  name: text,
  description: text,
  finishing: text,
  unit: z.string(),
  manufacturer: z.string().nullable(),
  productCode: z.string().nullable(),
  url: z.string().nullable(),
  sampleAvailable: z.boolean(),
  color: z.string().nullable(),
  swatch: picture.nullable(),
  photos: z.array(picture).optional().describe('Of the product. `swatch` is then the first'),
});

const finishPackage = z.object({
  id,
  code: z.string(),
  name: text,
  description: text,
  isDefault: z.boolean(),
  image: picture.nullable(),
});

const plan = z.object({
  id: id.describe('0 apartment, 1 kitchen, 2 electrical, 2 plus its number for a wardrobe'),
  kind: z.enum(['apartment', 'kitchen', 'electrical', 'wardrobe']),
  picture,
});

export const apartmentLayout = z.object({
  id,
  code: z.string(),
  name: text,
  project: z.object({
    id,
    code: z.string(),
    name: z.string(),
    url: z.string().nullable(),
    address: z.string().nullable(),
    vat: decimal,
    pricesWithVat: z.boolean().describe("The workbook's and special solutions' prices hold VAT"),
    orderNote: text.describe('On tax and payment. To be shown before confirming'),
    salesEmail: z.string().describe("The project's own address, or else the company's"),
    showSymbols: z.boolean(),
    showPlanColors: z.boolean(),
    showQuote: z.boolean(),
  }),
  apartment: z.object({
    id,
    building: z.string(),
    number: z.string(),
    status: apartmentStatus,
    url: z.string().nullable(),
  }),
  variants: z.array(z.object({ id, name: text })).describe("All the apartment's layouts"),
  packages: z.array(finishPackage),
  rooms: z.array(room),
  groups: z.array(group),
  materials: z.array(material),
  plans: z.array(plan),
  priceList,
  isFirstRoomOnly: z
    .literal(true)
    .describe('Other rooms have no picture, and only the options that packages and rules lead to')
    .optional(),
});

export const start = z.object({
  company,
  layout: apartmentLayout.nullable().describe('Null when the query names no single apartment'),
  projects: z.array(projectOption).describe('What to pick from when `layout` is null'),
  openingPictures: z
    .array(picture)
    .describe('The first room in the default package, for the loader to fetch early'),
});

export type StartReply = z.infer<typeof start>;
export type ApartmentLayoutView = z.infer<typeof apartmentLayout>;
export type RoomView = z.infer<typeof room>;
export type GroupView = z.infer<typeof group>;
export type MaterialView = z.infer<typeof material>;
export type PlanView = z.infer<typeof plan>;
