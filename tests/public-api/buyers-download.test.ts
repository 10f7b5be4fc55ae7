import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const BUILT = 'dist/public';
const manifest = JSON.parse(readFileSync(`${BUILT}/.vite/manifest.json`, 'utf8'));

/** All that the element can come to download, short of passing these doors. */
function scriptsShortOf(...doors: string[]): string {
  const reached = new Set(['widget/element/define.ts']);
  for (const name of reached) {
    const { imports = [], dynamicImports = [] } = manifest[name];
    for (const next of [...imports, ...dynamicImports])
      if (!doors.includes(next)) reached.add(next);
  }
  return [...reached].map((name) => readFileSync(`${BUILT}/${manifest[name].file}`, 'utf8')).join();
}

const [everyones, buyers] = [scriptsShortOf(), scriptsShortOf('widget/screens/office/office.tsx')];

test.each([
  ['its calls', '/api/office/drafts'],
  ['its table', 'getVirtualItems'],
  ['its reader of pastes', 'skipEmptyLines'],
  ['its texts', 'Suggest rooms'],
])("no buyer downloads the editor's code: %s", (_, sign) => {
  expect([everyones.includes(sign), buyers.includes(sign)]).toEqual([true, false]);
});
