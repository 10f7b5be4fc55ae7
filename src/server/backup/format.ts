import { z } from 'zod';

/** docs/reference/files.md describes the format. Every earlier one must stay readable. */
export const FORMAT = 1;

export const MANIFEST = 'manifest.json';

/** Written last, so a backup without it was never finished. */
export const CHECKSUMS = 'SHA256SUMS';

export const FILES = 'files/';

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  created_at: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  tables: z.record(
    z.string(),
    z.object({ rows: z.int().min(0), next_id: z.int().min(1).optional() }),
  ),
  files: z.int().min(0),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A backup or a restore declines. The message is all that the operator sees. */
export class BackupRefusal extends Error {}

export function tablePath(table: string): string {
  return `tables/${table}.jsonl`;
}
