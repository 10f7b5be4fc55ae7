import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, one]) => one);
const prose = (page: string) => read(page).replace(/^ *```.*?^ *```/gms, '');

const MANUAL = filesIn('docs', /\.md$/);
const PAGES = [...MANUAL, 'README.md', 'CHANGELOG.md', 'demo/README.md'];

const LINKS = PAGES.flatMap((page) =>
  captures(prose(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, link, file: path ? join(dirname(page), path) : page, anchor };
  }),
);

function anchorsOf(page: string) {
  return captures(prose(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link leads to a file, and to a heading in it', () => {
  expect(LINKS).toContainEqual(expect.objectContaining({ anchor: 'installing' }));
  const broken = LINKS.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test('the README leads to every page, and every picture is shown', () => {
  const linkedFrom = (pages: string[]) =>
    LINKS.filter(({ page }) => pages.includes(page)).map(({ file }) => file);
  expect(linkedFrom(['README.md'])).toEqual(expect.arrayContaining(MANUAL));
  expect(linkedFrom(PAGES)).toEqual(expect.arrayContaining(filesIn('docs/images', /\./)));
});

test('the files that the manual and the comments name exist', () => {
  const sources = ['src', 'widget'].flatMap((folder) => filesIn(folder, /\.(tsx?|py)$/));
  const named = [
    ...MANUAL.flatMap((page) => captures(prose(page), /`((?:src|widget|tests|e2e)\/[\w/.-]+)`/g)),
    ...sources.flatMap((file) => captures(read(file), /\b(docs\/[\w/-]+\.md)/g)),
  ];
  expect(named).toContain('src/domain/design/choose.ts');
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});

test('the manual stays within 25,000 words', () => {
  const words = [...MANUAL, 'README.md'].flatMap((page) => read(page).trim().split(/\s+/));
  expect(words.length).toBeLessThanOrEqual(25_000);
});
