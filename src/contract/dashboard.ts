import { z } from 'zod';
import { pdfFooter } from './packages';
import { order, savedPackage, standing } from './saved-packages';
import { apartmentStatus, id, picture, text } from './values';

const specialFiles = z.array(z.object({ special_id: id, id, name: z.string(), type: z.string() }));

const orderInBrief = order
  .pick({ id: true, apartment_layout_id: true, total_cents: true, revisions: true })
  .extend({
    layout_name: text,
    files: specialFiles.describe("Its special solutions' files"),
  });

export const dashboardEntry = z.object({
  apartment_layout_id: id,
  package_id: id.describe("A saved package's, or a company package's if `saved` is false"),
  saved: z.boolean().describe("False for the card that a buyer's own apartment starts with"),
  confirmed: z.boolean(),
  confirmation_date: z.string().nullable(),
  order_id: id.nullable().describe("The order's number"),
  can_confirm: z.boolean(),
  standing,
  order: orderInBrief
    .nullable()
    .describe("The apartment's, for its buyers and staff, whether or not this package is in it"),
  co_buyer: savedPackage.shape.co_buyer,
  retired: z.boolean().describe('The apartment layout is gone from the workbook'),
  pdfFooter,
  apartment_layout: z.object({
    name: text,
    apartment: z.object({
      number: z.string(),
      apartment_id: id,
      transaction_status: apartmentStatus,
      www_detailed_url: z.string().nullable(),
      building: z.object({
        id,
        building_number: z.string(),
        project_id: id,
        project: z.object({ name: z.string(), project_url: z.string().nullable() }),
      }),
    }),
  }),
  package: z.object({
    custom: z.boolean(),
    made_by: z
      .enum(['company', 'user', 'co-buyer', 'staff'])
      .nullable()
      .describe('Null if it was not noted'),
    name: text,
    title: text,
    description: text,
    img: z.string().nullable(),
    layers: z.array(picture).describe('Stacked, they show its first pictured room as designed'),
    total_cents: z.int().nullable().describe('Null for a draft in a retired layout'),
    vat: z.number(),
    has_on_request: z.boolean().describe('Something has no price yet, and is not in the total'),
    has_special: z.boolean(),
    files: specialFiles.describe("A confirmed package's special solutions' files"),
    selections: z.string().nullable().describe('Its choices as a link holds them'),
  }),
});

export const dashboard = z
  .record(z.string(), z.array(dashboardEntry))
  .describe('By `layout-{apartment_layout_id}`, in order. A group may go on in the next page');

export const place = z.object({
  project_id: id,
  project: z.string(),
  building_id: id,
  building: z.string(),
  apartment_id: id,
  apartment: z.string(),
});

export type DashboardEntry = z.infer<typeof dashboardEntry>;
export type Place = z.infer<typeof place>;
export type OrderInBrief = z.infer<typeof orderInBrief>;
