// A message that was never extracted shows as a hash or in English. tests/messages.test.ts checks
// the translations.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const files = ['widget/messages', 'src/messages']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith('.po'));
const before = new Map(files.map((file) => [file, readFileSync(file, 'utf8')]));
execSync('npm run messages', { stdio: ['ignore', 'ignore', 'inherit'] });

const stale = files.filter((file) => readFileSync(file, 'utf8') !== before.get(file));
for (const file of stale) {
  writeFileSync(file, before.get(file));
  console.error(`${file} is out of date. Run "npm run messages" and translate what is new.`);
}
process.exitCode = stale.length > 0 ? 1 : 0;
