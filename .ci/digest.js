import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.join(import.meta.dirname, '..');

/** A hidden folder holds a tool's cache, which changes with every run. */
const isCode = (name) => /\.(tsx?|json)$/.test(name) && !/(^|[\\/])\./.test(name);

/** A cache's key: of these files, and of the code in these folders. */
export function digestOf(paths) {
  const hash = createHash('sha256');
  for (const given of paths) {
    const whole = path.join(ROOT, given);
    const names = statSync(whole).isDirectory()
      ? readdirSync(whole, { recursive: true }).filter(isCode)
      : [''];
    for (const name of names.sort()) {
      hash.update(`${given}/${name}\0`).update(readFileSync(path.join(whole, name)));
    }
  }
  return hash.digest('hex').slice(0, 16);
}
