import { readFileSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import ts from 'typescript';
import { LOCALES } from '../../src/domain/language';
import { temporaryFolder } from '../../tests/support/product';
import { CHECKOUT, pack, run } from './npm';

/** Without the help videos, which tests/server/help/stock.test.ts holds to a budget of their own. */
const MAX_BYTES = 10_000_000;
const NEEDED =
  /^(package\.json$|(README|CHANGELOG)\.md$|dist\/|docs\/|demo\/workbook\/|src\/(scenes|server\/site\/help)\/stock\/)/;
const SOURCES_AND_LEFTOVERS = /(?<!\.d)\.tsx?$|\.(map|py|po|db|sqlite|eml)$|(^|\/)\./;

const NOT_IMPORTED = [
  // Holds Fastify's own dependency at the last version that runs on Node.js 20.
  'light-my-request',
  // Its font files are read.
  'source-sans',
];

const read = (path: string) => readFileSync(join(CHECKOUT, path), 'utf8');
const manifest = JSON.parse(read('package.json'));

test('the package holds what it needs, and declares just what it imports', async () => {
  const folder = temporaryFolder();
  const { size, paths } = await pack(folder).finally(() => rmSync(folder, { recursive: true }));
  const catalogues = ['built-in', 'documents', 'server', 'workbook'].flatMap((name) =>
    LOCALES.map((locale) => `src/messages/${name}/${locale}.po`),
  );
  const others = paths.filter((path) => !NEEDED.test(path) || SOURCES_AND_LEFTOVERS.test(path));
  expect(others.sort()).toEqual(catalogues.sort());
  const helpFiles = paths.filter((path) => path.startsWith('src/server/site/help/stock/'));
  expect(helpFiles).toHaveLength(60);
  const packedHelp = gzipSync(
    Buffer.concat(helpFiles.map((path) => readFileSync(join(CHECKOUT, path)))),
  );
  expect(size - packedHelp.length).toBeLessThan(MAX_BYTES);
  const exported = Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === 'string' ? [entry] : Object.values(entry),
  );
  for (const path of [manifest.types, manifest.customElements, ...exported]) {
    expect(paths).toContain(path.replace('./', ''));
  }

  const imported = paths
    .filter((path) => /^dist\/cli\/.*\.js$/.test(path))
    .flatMap((path) => ts.preProcessFile(read(path), true, true).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)?.[0]);
  expect([...new Set([...imported, ...NOT_IMPORTED])].sort()).toEqual(
    Object.keys(manifest.dependencies).sort(),
  );
});

test('the notices have the fonts, the icons and the bundled libraries', () => {
  const notices = read('dist/public/licenses.txt').split(/^-{80}$/m);
  const fonts = Object.keys(manifest.devDependencies).filter((name) =>
    name.startsWith('@fontsource/'),
  );
  const noticeOf = (name: string) => notices.find((notice) => notice.includes(`\n${name} `));
  for (const name of [...fonts, 'source-sans'])
    expect(noticeOf(name), name).toMatch(/SIL OPEN FONT LICENSE/i);
  for (const name of ['lucide', 'react', 'react-dom', 'nanostores', 'ofetch', 'lz-string']) {
    expect(noticeOf(name), name).toMatch(/Copyright.*Permission/s);
  }
});

test('npx runs the command in the checkout', async () => {
  expect(await run(CHECKOUT, 'npx', '--offline', 'home-designer', '--version')).toBe(
    `${manifest.version}\n`,
  );
});
