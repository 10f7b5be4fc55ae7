import { z } from 'zod';
import { changedThing } from './workbook-preview';

const summary = z
  .object({
    file_name: z.string(),
    restored: z.int().describe('The version that it brought back'),
    added: z.int(),
    changed: z.int(),
    retired: z.int(),
    settings: z.int().describe("How many of the company's and the project's changed"),
    undone_edits: z.int(),
    edited: changedThing.describe('The row that an edit changed, if it was only one'),
  })
  .partial();

export const version = summary.extend({
  number: z.int(),
  kind: z.enum(['file', 'edit', 'restore']),
  at: z.string().describe('An ISO instant'),
  author: z.string().nullable().describe('A name. Null if it is not known'),
});

export type VersionSummary = z.infer<typeof summary>;
export type Version = z.infer<typeof version>;
