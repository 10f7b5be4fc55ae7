import { z } from 'zod';
import { id, locale, text } from './values';

export const pdfFooter = z.array(z.object({ lang: locale, label: z.string() }));

export const packageReply = z.object({
  id,
  slug: z.string(),
  name: text,
  label: text,
  title: text,
  description: text,
  default: z.literal([0, 1]),
  can_confirm: z.boolean(),
  confirmed: z.boolean(),
  confirmation_date: z.string().nullable(),
  user_package: z.boolean(),
  custom: z.boolean(),
  img: z.string().nullable(),
  pdfFooter,
});

export type PackageReply = z.infer<typeof packageReply>;

export const packageSelection = z.object({
  tab_id: id,
  group_id: id,
  id,
  count: z.int().describe('A slot at count 0 is left out'),
});
