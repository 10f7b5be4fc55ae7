import { z } from 'zod';
import { decimal, id, picture, text } from './values';

/** What anyone may know about a material, wherever it is used. */
export const materialFacts = z.object({
  material_id: z.string(),
  desc_short: text,
  desc_long: text,
  product_finishing: text,
  url_sup: z.string().nullable().describe('Thumbnail'),
  url_pip: z.string().nullable().describe('Large swatch'),
  image_sup: z.object({ url: z.string() }).nullable(),
  photos: z
    .array(picture)
    .describe('Of the product, each whole in a square. The first is its thumbnail'),
  color: z.string().nullable(),
  unit: z.object({ label: z.string() }),
  manufacturer: z.string().nullable(),
  producer_product_id: z.string().nullable(),
  url: z.string().nullable(),
  product_type: z.string().nullable(),
  is_sample_available: z.boolean(),
  on_request: z.boolean().describe('It has no price yet, so a 0 beside it is none'),
});

export type MaterialFacts = z.infer<typeof materialFacts>;

/** Left out of the client view, and for all but staff if the company keeps its prices. */
const trade = z.object({
  price: z.number().describe('One unit with its installation, with VAT'),
  price_cents: z.int(),
  unit_price: decimal.describe('Without VAT'),
  install_price: decimal.describe('Without VAT'),
  vat: decimal,
  seller: z.string().nullable(),
});

export type MaterialTrade = z.infer<typeof trade>;

const listedMaterial = materialFacts.extend({ project_id: id, ...trade.partial().shape });

export type ListedMaterial = z.infer<typeof listedMaterial>;

export const materialCategory = z.object({
  name: text.describe('Empty for the materials that have no category, which come last'),
  materials: z.array(listedMaterial).describe('By manufacturer, then by product type'),
});

export type MaterialCategory = z.infer<typeof materialCategory>;
