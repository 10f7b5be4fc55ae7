import { z } from 'zod';
import { perLocale } from '../domain/language';
import { apartmentStatus, id, text } from './values';

const layoutOption = z.object({
  id: id.describe('The apartment_layout_id'),
  code: z.string(),
  name: text,
  web_img: z.object({ url: z.string() }).nullable(),
});

const apartmentOption = z.object({
  id,
  number: z.string(),
  transaction_status: apartmentStatus,
  layouts: z.array(layoutOption),
});

export const projectOption = z.object({
  id,
  code: z.string(),
  name: z.string(),
  default_package: z.object({ id }),
  buildings: z
    .array(z.object({ id, building_number: z.string(), apartments: z.array(apartmentOption) }))
    .describe('Empty with compact=1'),
});

export type ProjectOption = z.infer<typeof projectOption>;

const addressParts = z.object({
  project: z.string(),
  building: z.string(),
  apartment: z.string(),
  layout: z.string(),
});

export const address = z.object({
  address: z.string().nullable(),
  project_url: z.string().nullable(),
  ...perLocale(() => addressParts),
});

export type AddressReply = z.infer<typeof address>;
