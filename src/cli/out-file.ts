import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Refusal } from './refusal';

export function formatOf(out: string): 'xlsx' | 'csv' {
  const format = extname(out).slice(1).toLowerCase();
  if (format === 'xlsx' || format === 'csv') return format;
  throw new Refusal(`"${out}" must end in .xlsx or .csv.`);
}

export function writeOut(out: string, content: Uint8Array | string): Promise<void> {
  return writeFile(out, content).catch((error: Error) => {
    throw new Refusal(`Cannot write ${out}: ${error.message}`);
  });
}
